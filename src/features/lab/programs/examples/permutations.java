// Prints every order of the numbers 1, 2 and 3.
import java.util.*;

public class Main {
  static final int[] ITEMS = {1, 2, 3};

  static void permute(List<Integer> order) {
    if (order.size() == ITEMS.length) {
      StringJoiner line = new StringJoiner(" ");
      for (int item : order) line.add("" + item);
      System.out.println(line);
      return;
    }
    for (int item : ITEMS) {
      if (!order.contains(item)) {
        order.add(item); // choose
        permute(order); // explore
        order.remove(order.size() - 1); // un-choose
      }
    }
  }

  public static void main(String[] args) {
    permute(new ArrayList<>());
  }
}
