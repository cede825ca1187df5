# Fills in the dots of a 4 x 4 sudoku.
PUZZLE = ["...1", "1.43", ".134", ".312"]
grid = [list(line) for line in PUZZLE]


def solve(cell):
    while cell < 16 and grid[cell//4][cell%4] != ".":
        cell += 1
    if cell == 16:
        for line in grid:
            print(*line)
        return
    row, col = cell // 4, cell % 4
    top, left = row - row % 2, col - col % 2
    taken = grid[row] + [line[col] for line in grid]
    for line in grid[top : top + 2]:
        taken += line[left : left + 2]
    for digit in "1234":
        if digit not in taken:
            grid[row][col] = digit  # choose
            solve(cell + 1)  # explore
            grid[row][col] = "."  # un-choose


solve(0)
