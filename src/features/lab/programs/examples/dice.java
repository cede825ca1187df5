// Prints every way to roll dice that add up to 4.
import java.util.*;

public class Main {
  static void roll(int left, List<Integer> dice) {
    if (left == 0) {
      StringJoiner line = new StringJoiner(" ");
      for (int face : dice) line.add("" + face);
      System.out.println(line);
      return;
    }
    for (int face = 1; face <= 6; face++) {
      if (face <= left) {
        dice.add(face); // choose
        roll(left - face, dice); // explore
        dice.remove(dice.size() - 1); // un-choose
      }
    }
  }

  public static void main(String[] args) {
    roll(4, new ArrayList<>());
  }
}
