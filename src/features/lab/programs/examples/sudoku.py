# Fills in the dots of a 4 x 4 sudoku.
PUZZLE = ["34..", "..43", ".1..", "...2"]
grid = [list(line) for line in PUZZLE]


def solve(cell):
    if cell == 16:
        for line in grid:
            print(*line)
        return
    row, col = cell // 4, cell % 4
    if grid[row][col] != ".":
        solve(cell + 1)
        return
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
