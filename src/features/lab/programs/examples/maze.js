// Prints every path from S to E that avoids the walls.
const MAZE = ['S..#', '.#..', '...#', '#..E'];
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const path = ['(0,0)'];

function walk(row, col) {
  if (MAZE[row][col] === 'E') {
    console.log(path.join(' '));
    return;
  }
  for (const [down, right] of STEPS) {
    const [r, c] = [row + down, col + right];
    if (r < 0 || r > 3 || c < 0 || c > 3) continue;
    const cell = `(${r},${c})`;
    if (MAZE[r][c] !== '#' && !path.includes(cell)) {
      path.push(cell); // choose
      walk(r, c); // explore
      path.pop(); // un-choose
    }
  }
}

walk(0, 0);
