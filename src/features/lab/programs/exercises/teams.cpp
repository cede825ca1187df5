// This should print all 6 teams of 2 from 4 people.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const vector<string> PEOPLE = {
  "Ana", "Bo", "Cem", "Dev"};
vector<vector<string>*> teams;

void pick(size_t start, vector<string>& team) {
  if (team.size() == 2) {
    teams.push_back(&team);
    return;
  }
  for (size_t i = start; i < PEOPLE.size(); i++) {
    team.push_back(PEOPLE[i]);
    pick(i + 1, team);
    team.pop_back();
  }
}

int main() {
  vector<string> team;
  pick(0, team);
  for (vector<string>* saved : teams) {
    cout << "Team:";
    for (string name : *saved) cout << " " << name;
    cout << "\n";
  }
}
