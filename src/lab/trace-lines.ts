const verbs = (line: (verb: string) => string) => ({
  place: line('place'),
  remove: line('remove'),
});

/** The two lines that make a program print its trace. */
export const TRACE_LINES = {
  Python: verbs((verb) => `print("${verb}", row, col)`),
  Java: verbs((verb) => `System.out.println("${verb} " + row + " " + col);`),
  'C++': verbs((verb) => `std::cout << "${verb} " << row << ' ' << col << '\\n';`),
  JavaScript: verbs((verb) => `console.log("${verb}", row, col);`),
};
