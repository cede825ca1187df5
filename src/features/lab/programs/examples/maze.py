# Prints every path from S to E that avoids the walls.
MAZE = ["S..#", ".#..", "...#", "#..E"]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
path = ["(0,0)"]


def walk(row, col):
    if MAZE[row][col] == "E":
        print(*path)
        return
    for down, right in STEPS:
        r, c = row + down, col + right
        if not (0 <= r < 4 and 0 <= c < 4):
            continue
        cell = f"({r},{c})"
        if MAZE[r][c] != "#" and cell not in path:
            path.append(cell)  # choose
            walk(r, c)  # explore
            path.pop()  # un-choose


walk(0, 0)
