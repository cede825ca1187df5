// This should print the 2 sets of coins that make 5.
const COINS = [
  { name: 'iron', value: 1 },
  { name: 'copper', value: 2 },
  { name: 'silver', value: 3 },
  { name: 'gold', value: 4 },
];
const chosen = [];

function pay(i, left) {
  if (left === 0) {
    console.log(chosen.join(' '));
    return;
  }
  if (left < 0 || i > COINS.length) return;
  chosen.push(COINS[i].name);
  pay(i + 1, left - COINS[i].value);
  chosen.pop();
  pay(i + 1, left);
}

pay(0, 5);
