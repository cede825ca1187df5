// This should print 8, the ways to climb 5 stairs.
// Each step goes up 1 or 2 stairs.
#include <iostream>
using namespace std;

int climb(int left) {
  if (left == 0) {
    return 1;
  }
  int afterOne = climb(left - 1);
  int afterTwo = climb(left - 2);
  return afterOne + afterTwo;
}

int main() {
  cout << climb(5) << "\n";
}
