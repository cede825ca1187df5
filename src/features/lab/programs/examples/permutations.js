// Prints every order of the numbers 1, 2 and 3.
const ITEMS = [1, 2, 3];

function permute(order) {
  if (order.length === ITEMS.length) {
    console.log(order.join(' '));
    return;
  }
  for (const item of ITEMS) {
    if (!order.includes(item)) {
      order.push(item); // choose
      permute(order); // explore
      order.pop(); // un-choose
    }
  }
}

permute([]);
