// Prints every way to balance 3 pairs of parentheses.
const N = 3;

function build(text) {
  if (text.length === 2 * N) {
    console.log(text);
    return;
  }
  const count = { '(': 0, ')': 0 };
  for (const mark of text) count[mark]++;
  for (const mark of '()') {
    const limit = mark === '(' ? N : count['('];
    if (count[mark] < limit) {
      text += mark; // choose
      build(text); // explore
      text = text.slice(0, -1); // un-choose
    }
  }
}

build('');
