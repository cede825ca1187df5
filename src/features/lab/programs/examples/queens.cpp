// Prints every safe way to place 4 queens on a board.
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int N = 4;

bool isSafe(const vector<int>& cols, int col) {
  int row = cols.size();
  for (int r = 0; r < row; r++) {
    int c = cols[r];
    if (c == col || abs(c - col) == row - r)
      return false;
  }
  return true;
}

void solve(vector<int>& cols) {
  if (cols.size() == N) {
    for (int r = 0; r < N; r++)
      cout << (r == 0 ? "[" : ", ") << cols[r];
    cout << "]\n";
    return;
  }
  for (int col = 0; col < N; col++) {
    if (isSafe(cols, col)) {
      cols.push_back(col); // choose
      solve(cols); // explore
      cols.pop_back(); // un-choose
    }
  }
}

int main() {
  vector<int> cols;
  solve(cols);
}
