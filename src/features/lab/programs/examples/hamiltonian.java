// Prints each round trip that visits every town once.
import java.util.*;

public class Main {
  static final Map<String, List<String>> ROADS = Map.of(
    "A", List.of("B", "D"),
    "B", List.of("A", "C", "D", "E"),
    "C", List.of("B", "E"),
    "D", List.of("A", "B", "E"),
    "E", List.of("B", "C", "D"));
  static List<String> path = new ArrayList<>();

  static void visit(String town) {
    if (path.size() == ROADS.size()) {
      if (ROADS.get(town).contains("A")) {
        String trip = String.join(" ", path);
        System.out.println(trip + " A");
      }
      return;
    }
    for (String other : ROADS.get(town)) {
      if (!path.contains(other)) {
        path.add(other); // choose
        visit(other); // explore
        path.remove(path.size() - 1); // un-choose
      }
    }
  }

  public static void main(String[] args) {
    path.add("A");
    visit("A");
  }
}
