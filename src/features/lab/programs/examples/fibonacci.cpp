// Finds Fibonacci number 5 by plain recursion.
#include <iostream>
using namespace std;

int fib(int n) {
  if (n < 2) {
    return n;
  }
  int first = fib(n - 1);
  int second = fib(n - 2);
  return first + second;
}

int main() {
  cout << fib(5) << "\n";
}
