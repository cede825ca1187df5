// This should print 8, the ways to climb 5 stairs.
// Each step goes up 1 or 2 stairs.
public class Main {
  static int climb(int left) {
    if (left == 0) {
      return 1;
    }
    return climb(left - 1) + climb(left - 2);
  }

  public static void main(String[] args) {
    System.out.println(climb(5));
  }
}
