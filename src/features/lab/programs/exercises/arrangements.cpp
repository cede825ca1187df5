// This should print all 6 orders of A, B and C.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const vector<string> LETTERS = {"A", "B", "C"};
bool used[] = {false, false, false};

void arrange(vector<string>& order) {
  if (order.size() == LETTERS.size()) {
    for (size_t i = 0; i < order.size(); i++)
      cout << (i > 0 ? " " : "") << order[i];
    cout << "\n";
    return;
  }
  for (size_t i = 0; i < LETTERS.size(); i++) {
    if (!used[i]) {
      used[i] = true;
      order.push_back(LETTERS[i]);
      arrange(order);
      order.pop_back();
    }
  }
}

int main() {
  vector<string> order;
  arrange(order);
}
