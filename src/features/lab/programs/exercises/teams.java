// This should print all 6 teams of 2 from 4 people.
import java.util.*;

public class Main {
  static final String[] PEOPLE = {
    "Ana", "Bo", "Cem", "Dev"};
  static List<List<String>> teams = new ArrayList<>();

  static void pick(int start, List<String> team) {
    if (team.size() == 2) {
      teams.add(team);
      return;
    }
    for (int i = start; i < PEOPLE.length; i++) {
      team.add(PEOPLE[i]);
      pick(i + 1, team);
      team.remove(team.size() - 1);
    }
  }

  public static void main(String[] args) {
    pick(0, new ArrayList<>());
    for (List<String> team : teams) {
      String line = "Team:";
      for (String name : team) line += " " + name;
      System.out.println(line);
    }
  }
}
