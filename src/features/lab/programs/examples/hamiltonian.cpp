// Prints each round trip that visits every town once.
#include <iostream>
#include <map>
#include <string>
using namespace std;

const map<char, string> ROADS = {
  {'A', "BD"},
  {'B', "ACDE"},
  {'C', "BE"},
  {'D', "ABE"},
  {'E', "BCD"},
};
string path = "A";

void visit(char town) {
  if (path.size() == ROADS.size()) {
    if (ROADS.at(town).find('A') != string::npos) {
      for (char stop : path) cout << stop << " ";
      cout << "A\n";
    }
    return;
  }
  for (char other : ROADS.at(town)) {
    if (path.find(other) == string::npos) {
      path.push_back(other); // choose
      visit(other); // explore
      path.pop_back(); // un-choose
    }
  }
}

int main() {
  visit('A');
}
