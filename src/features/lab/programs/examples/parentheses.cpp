// Prints every way to balance 3 pairs of parentheses.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int N = 3;

void build(string& text) {
  if (text.size() == 2 * N) {
    cout << text << "\n";
    return;
  }
  int opened = count(text.begin(), text.end(), '(');
  int closed = text.size() - opened;
  for (char mark : {'(', ')'}) {
    if (mark == '(' ? opened < N : closed < opened) {
      text.push_back(mark); // choose
      build(text); // explore
      text.pop_back(); // un-choose
    }
  }
}

int main() {
  string text;
  build(text);
}
