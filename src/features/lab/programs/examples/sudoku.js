// Fills in the dots of a 4 x 4 sudoku.
const PUZZLE = ['...1', '1.43', '.134', '.312'];
const grid = PUZZLE.map((line) => [...line]);

function solve(cell) {
  while (cell < 16 && grid.flat()[cell] !== '.') cell++;
  if (cell === 16) {
    for (const line of grid) console.log(...line);
    return;
  }
  const [row, col] = [Math.floor(cell / 4), cell % 4];
  const top = row - (row % 2);
  const left = col - (col % 2);
  const taken = [...grid[row]];
  for (const line of grid) taken.push(line[col]);
  for (const line of grid.slice(top, top + 2))
    taken.push(line[left], line[left + 1]);
  for (const digit of '1234') {
    if (!taken.includes(digit)) {
      grid[row][col] = digit; // choose
      solve(cell + 1); // explore
      grid[row][col] = '.'; // un-choose
    }
  }
}

solve(0);
