// Fills in the dots of a 4 x 4 sudoku.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> grid = {"...1", "1.43", ".134", ".312"};

void solve(int cell) {
  while (cell < 16 && grid[cell / 4][cell % 4] != '.')
    cell++;
  if (cell == 16) {
    for (const string& line : grid)
      for (int c = 0; c < 4; c++)
        cout << line[c] << (c < 3 ? " " : "\n");
    return;
  }
  int row = cell / 4, col = cell % 4;
  int top = row - row % 2, left = col - col % 2;
  string taken = grid[row];
  for (int i = 0; i < 4; i++) {
    taken += grid[i][col];
    taken += grid[top + i / 2][left + i % 2];
  }
  for (char digit = '1'; digit <= '4'; digit++) {
    if (taken.find(digit) == string::npos) {
      grid[row][col] = digit; // choose
      solve(cell + 1); // explore
      grid[row][col] = '.'; // un-choose
    }
  }
}

int main() {
  solve(0);
}
