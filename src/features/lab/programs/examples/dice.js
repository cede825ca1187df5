// Prints every way to roll dice that add up to 4.
function roll(left, dice) {
  if (left === 0) {
    console.log(dice.join(' '));
    return;
  }
  for (let face = 1; face <= 6; face++) {
    if (face <= left) {
      dice.push(face); // choose
      roll(left - face, dice); // explore
      dice.pop(); // un-choose
    }
  }
}

roll(4, []);
