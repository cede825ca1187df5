// Prints every way to balance 3 pairs of parentheses.
public class Main {
  static final int N = 3;

  static void build(String text) {
    int length = text.length();
    if (length == 2 * N) {
      System.out.println(text);
      return;
    }
    int opened = text.replace(")", "").length();
    int closed = length - opened;
    for (char mark : "()".toCharArray()) {
      if (mark == '(' ? opened < N : closed < opened) {
        text += mark; // choose
        build(text); // explore
        text = text.substring(0, length); // un-choose
      }
    }
  }

  public static void main(String[] args) {
    build("");
  }
}
