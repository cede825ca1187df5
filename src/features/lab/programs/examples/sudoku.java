// Fills in the dots of a 4 x 4 sudoku.
public class Main {
  static char[][] grid = {
    "...1".toCharArray(),
    "1.43".toCharArray(),
    ".134".toCharArray(),
    ".312".toCharArray(),
  };

  static void solve(int cell) {
    while (cell < 16 && grid[cell / 4][cell % 4] != '.')
      cell++;
    if (cell == 16) {
      for (char[] line : grid)
        System.out.println(line[0] + " " + line[1]
          + " " + line[2] + " " + line[3]);
      return;
    }
    int row = cell / 4, col = cell % 4;
    int top = row - row % 2, left = col - col % 2;
    String taken = new String(grid[row]);
    for (int i = 0; i < 4; i++) {
      taken += grid[i][col];
      taken += grid[top + i / 2][left + i % 2];
    }
    for (char digit = '1'; digit <= '4'; digit++) {
      if (taken.indexOf(digit) < 0) {
        grid[row][col] = digit; // choose
        solve(cell + 1); // explore
        grid[row][col] = '.'; // un-choose
      }
    }
  }

  public static void main(String[] args) {
    solve(0);
  }
}
