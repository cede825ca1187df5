// Moves a tower of 3 disks from peg A to peg C.
#include <iostream>
using namespace std;

void hanoi(int n, char start, char end, char spare) {
  if (n == 0) return;
  hanoi(n - 1, start, spare, end);
  cout << "Move disk " << n << " from " << start
    << " to " << end << "\n";
  hanoi(n - 1, spare, end, start);
}

int main() {
  hanoi(3, 'A', 'C', 'B');
}
