// This should print all 6 orders of A, B and C.
const LETTERS = ['A', 'B', 'C'];
const used = [false, false, false];

function arrange(order) {
  if (order.length === LETTERS.length) {
    console.log(order.join(' '));
    return;
  }
  for (let i = 0; i < LETTERS.length; i++) {
    if (!used[i]) {
      used[i] = true;
      order.push(LETTERS[i]);
      arrange(order);
      order.pop();
    }
  }
}

arrange([]);
