// This should print the 2 sets of coins that make 5.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Coin {
  string name;
  int value;
};
const vector<Coin> COINS = {
  {"iron", 1},
  {"copper", 2},
  {"silver", 3},
  {"gold", 4},
};
vector<string> chosen;

void pay(size_t i, int left) {
  if (left == 0) {
    for (size_t k = 0; k < chosen.size(); k++)
      cout << (k > 0 ? " " : "") << chosen[k];
    cout << endl;
    return;
  }
  if (left < 0 || i > COINS.size()) return;
  chosen.push_back(COINS[i].name);
  pay(i + 1, left - COINS[i].value);
  chosen.pop_back();
  pay(i + 1, left);
}

int main() {
  pay(0, 5);
}
