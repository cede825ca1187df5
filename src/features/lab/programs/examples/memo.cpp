// Finds Fibonacci number 8 with a memo table.
#include <iostream>
#include <map>
using namespace std;

map<int, int> memo;

int fib(int n) {
  if (n < 2) return n;
  if (memo.count(n) == 0) {
    int first = fib(n - 1);
    int second = fib(n - 2);
    memo[n] = first + second;
  }
  return memo[n];
}

int main() {
  cout << fib(8) << "\n";
}
