// Prints each round trip that visits every town once.
const ROADS = {
  A: 'BD',
  B: 'ACDE',
  C: 'BE',
  D: 'ABE',
  E: 'BCD',
};
const path = ['A'];

function visit(town) {
  if (path.length === Object.keys(ROADS).length) {
    if (ROADS[town].includes('A')) {
      console.log([...path, 'A'].join(' '));
    }
    return;
  }
  for (const other of ROADS[town]) {
    if (!path.includes(other)) {
      path.push(other); // choose
      visit(other); // explore
      path.pop(); // un-choose
    }
  }
}

visit('A');
