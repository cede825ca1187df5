const lines = (size: string, move: (verb: string) => string) => ({
  size,
  place: move('place'),
  remove: move('remove'),
});

/** The three lines that make a program print its trace. */
export const TRACE_LINES = {
  Python: lines('print("size", n)', (verb) => `print("${verb}", row, col)`),
  Java: lines(
    'System.out.println("size " + n);',
    (verb) => `System.out.println("${verb} " + row + " " + col);`,
  ),
  'C++': lines(
    `std::cout << "size " << n << '\\n';`,
    (verb) => `std::cout << "${verb} " << row << ' ' << col << '\\n';`,
  ),
  JavaScript: lines('console.log("size", n);', (verb) => `console.log("${verb}", row, col);`),
};
