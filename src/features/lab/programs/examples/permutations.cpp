// Prints every order of the numbers 1, 2 and 3.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const vector<int> ITEMS = {1, 2, 3};

void permute(vector<int>& order) {
  if (order.size() == ITEMS.size()) {
    for (size_t i = 0; i < order.size(); i++)
      cout << (i > 0 ? " " : "") << order[i];
    cout << "\n";
    return;
  }
  for (int item : ITEMS) {
    if (count(order.begin(), order.end(), item) == 0) {
      order.push_back(item); // choose
      permute(order); // explore
      order.pop_back(); // un-choose
    }
  }
}

int main() {
  vector<int> order;
  permute(order);
}
