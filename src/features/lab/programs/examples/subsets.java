// Prints every subset of the numbers 1, 2 and 3.
import java.util.*;

public class Main {
  static final int[] ITEMS = {1, 2, 3};

  static void subsets(int i, List<Integer> chosen) {
    if (i == ITEMS.length) {
      System.out.println(chosen);
      return;
    }
    chosen.add(ITEMS[i]); // choose
    subsets(i + 1, chosen); // explore
    chosen.remove(chosen.size() - 1); // un-choose
    subsets(i + 1, chosen);
  }

  public static void main(String[] args) {
    subsets(0, new ArrayList<>());
  }
}
