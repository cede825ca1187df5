// This should print all 6 teams of 2 from 4 people.
const PEOPLE = ['Ana', 'Bo', 'Cem', 'Dev'];
const teams = [];

function pick(start, team) {
  if (team.length === 2) {
    teams.push(team);
    return;
  }
  for (let i = start; i < PEOPLE.length; i++) {
    team.push(PEOPLE[i]);
    pick(i + 1, team);
    team.pop();
  }
}

pick(0, []);
for (const team of teams) {
  console.log('Team:', ...team);
}
