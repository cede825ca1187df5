// This should print all 6 orders of A, B and C.
import java.util.*;

public class Main {
  static final String[] LETTERS = {"A", "B", "C"};
  static boolean[] used = {false, false, false};

  static void arrange(List<String> order) {
    if (order.size() == LETTERS.length) {
      System.out.println(String.join(" ", order));
      return;
    }
    for (int i = 0; i < LETTERS.length; i++) {
      if (!used[i]) {
        used[i] = true;
        order.add(LETTERS[i]);
        arrange(order);
        order.remove(order.size() - 1);
      }
    }
  }

  public static void main(String[] args) {
    arrange(new ArrayList<>());
  }
}
