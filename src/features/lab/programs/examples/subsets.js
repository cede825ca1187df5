// Prints every subset of the numbers 1, 2 and 3.
const ITEMS = [1, 2, 3];

function subsets(i, chosen) {
  if (i === ITEMS.length) {
    console.log(`[${chosen.join(', ')}]`);
    return;
  }
  chosen.push(ITEMS[i]); // choose
  subsets(i + 1, chosen); // explore
  chosen.pop(); // un-choose
  subsets(i + 1, chosen);
}

subsets(0, []);
