// Prints every subset of the numbers 1, 2 and 3.
#include <iostream>
#include <vector>
using namespace std;

const vector<int> ITEMS = {1, 2, 3};

void subsets(size_t i, vector<int>& chosen) {
  if (i == ITEMS.size()) {
    cout << "[";
    for (size_t k = 0; k < chosen.size(); k++)
      cout << (k > 0 ? ", " : "") << chosen[k];
    cout << "]\n";
    return;
  }
  chosen.push_back(ITEMS[i]); // choose
  subsets(i + 1, chosen); // explore
  chosen.pop_back(); // un-choose
  subsets(i + 1, chosen);
}

int main() {
  vector<int> chosen;
  subsets(0, chosen);
}
