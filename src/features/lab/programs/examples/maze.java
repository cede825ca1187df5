// Prints every path from S to E that avoids the walls.
import java.util.*;

public class Main {
  static final String[] MAZE = {
    "S..#", ".#..", "...#", "#..E"};
  static final int[][] STEPS = {
    {0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  static List<String> path = new ArrayList<>();

  static void walk(int row, int col) {
    if (MAZE[row].charAt(col) == 'E') {
      System.out.println(String.join(" ", path));
      return;
    }
    for (int[] step : STEPS) {
      int r = row + step[0], c = col + step[1];
      if (r < 0 || r > 3 || c < 0 || c > 3) continue;
      String cell = "(" + r + "," + c + ")";
      boolean seen = path.contains(cell);
      if (MAZE[r].charAt(c) != '#' && !seen) {
        path.add(cell); // choose
        walk(r, c); // explore
        path.remove(path.size() - 1); // un-choose
      }
    }
  }

  public static void main(String[] args) {
    path.add("(0,0)");
    walk(0, 0);
  }
}
