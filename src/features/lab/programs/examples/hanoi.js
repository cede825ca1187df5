// Moves a tower of 3 disks from peg A to peg C.
function hanoi(n, start, end, spare) {
  if (n === 0) return;
  hanoi(n - 1, start, spare, end);
  console.log(`Move disk ${n} from ${start} to ${end}`);
  hanoi(n - 1, spare, end, start);
}

hanoi(3, 'A', 'C', 'B');
