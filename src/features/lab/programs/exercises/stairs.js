// This should print 8, the ways to climb 5 stairs.
// Each step goes up 1 or 2 stairs.
function climb(left) {
  if (left === 0) {
    return 1;
  }
  return climb(left - 1) + climb(left - 2);
}

console.log(climb(5));
