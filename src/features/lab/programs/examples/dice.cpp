// Prints every way to roll dice that add up to 4.
#include <iostream>
#include <vector>
using namespace std;

void roll(int left, vector<int>& dice) {
  if (left == 0) {
    for (size_t i = 0; i < dice.size(); i++)
      cout << (i > 0 ? " " : "") << dice[i];
    cout << "\n";
    return;
  }
  for (int face = 1; face <= 6; face++) {
    if (face <= left) {
      dice.push_back(face); // choose
      roll(left - face, dice); // explore
      dice.pop_back(); // un-choose
    }
  }
}

int main() {
  vector<int> dice;
  roll(4, dice);
}
