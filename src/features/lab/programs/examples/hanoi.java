// Moves a tower of 3 disks from peg A to peg C.
public class Main {
  static void hanoi(
      int n, char start, char end, char spare) {
    if (n == 0) return;
    hanoi(n - 1, start, spare, end);
    System.out.println("Move disk " + n
      + " from " + start + " to " + end);
    hanoi(n - 1, spare, end, start);
  }

  public static void main(String[] args) {
    hanoi(3, 'A', 'C', 'B');
  }
}
