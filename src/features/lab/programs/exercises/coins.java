// This should print the 2 sets of coins that make 5.
import java.util.*;

public class Main {
  record Coin(String name, int value) {}

  static final Coin[] COINS = {
    new Coin("iron", 1),
    new Coin("copper", 2),
    new Coin("silver", 3),
    new Coin("gold", 4),
  };
  static List<String> chosen = new ArrayList<>();

  static void pay(int i, int left) {
    if (left == 0) {
      System.out.println(String.join(" ", chosen));
      return;
    }
    if (left < 0 || i > COINS.length) return;
    chosen.add(COINS[i].name);
    pay(i + 1, left - COINS[i].value);
    chosen.remove(chosen.size() - 1);
    pay(i + 1, left);
  }

  public static void main(String[] args) {
    pay(0, 5);
  }
}
