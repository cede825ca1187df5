// Prints every path from S to E that avoids the walls.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const vector<string> MAZE = {
  "S..#", ".#..", "...#", "#..E"};
const int STEPS[4][2] = {
  {0, 1}, {1, 0}, {0, -1}, {-1, 0}};
vector<string> path = {"(0,0)"};

void walk(int row, int col) {
  if (MAZE[row][col] == 'E') {
    for (size_t i = 0; i < path.size(); i++)
      cout << (i > 0 ? " " : "") << path[i];
    cout << "\n";
    return;
  }
  for (auto& step : STEPS) {
    int r = row + step[0], c = col + step[1];
    if (r < 0 || r > 3 || c < 0 || c > 3) continue;
    string cell =
      "(" + to_string(r) + "," + to_string(c) + ")";
    bool seen = count(path.begin(), path.end(), cell);
    if (MAZE[r][c] != '#' && !seen) {
      path.push_back(cell); // choose
      walk(r, c); // explore
      path.pop_back(); // un-choose
    }
  }
}

int main() {
  walk(0, 0);
}
