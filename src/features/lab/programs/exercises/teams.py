# This should print all 6 teams of 2 from 4 people.
PEOPLE = ["Ana", "Bo", "Cem", "Dev"]
teams = []


def pick(start, team):
    if len(team) == 2:
        teams.append(team)
        return
    for i in range(start, len(PEOPLE)):
        team.append(PEOPLE[i])
        pick(i + 1, team)
        team.pop()


pick(0, [])
for team in teams:
    print("Team:", *team)
