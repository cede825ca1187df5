// This is AssemblyScript, compiled to WebAssembly SIMD. It counts the nodes at each depth as
// reference-nodes.ts does, but works on several boards at once, with no branch per node.
//
// Each level (an empty row) keeps a stack of pending boards as four parallel arrays of bitmasks:
// the columns in use, the two diagonals, and the untried squares. A pass takes a batch from the top
// of the stack, one board per SIMD lane, and places a queen on each board's lowest untried square.
// Boards with squares left to try are packed back in place. The new boards that have a safe square
// go on to the next level.

const LEVELS = 33;
const BATCH_BYTES = 512;
// A level holds under two batches, and a store may run one vector past its end.
const ARRAY_BYTES = 2 * BATCH_BYTES + 32;
/** These are the byte offsets of a level's arrays. The array of columns is at offset 0. */
const RIGHTWARD = ARRAY_BYTES;
const LEFTWARD = 2 * ARRAY_BYTES;
const UNTRIED = 3 * ARRAY_BYTES;
const LEVEL_BYTES = 4 * ARRAY_BYTES;

/** Inputs, for each level: the allowed columns, and the distance to the next level's row. */
export const allowedAt = memory.data(4 * LEVELS, 16);
export const gapAt = memory.data(4 * LEVELS, 16);
/** Output, for each level: the number of nodes, as an f64. */
export const nodesAt = memory.data(8 * LEVELS, 16);

const pendingBytesAt = memory.data(4 * LEVELS, 16);
const boards = memory.data(LEVELS * LEVEL_BYTES, 16);
/** These are the tables of `fillPackTable`, for 16-bit and for 32-bit lanes. */
const packNarrow = memory.data(256 * 16, 16);
const packWide = memory.data(16 * 16, 16);

let lastLevel = 0;
let nodesLeft: f64 = 0;

/** For each set of empty lanes, stores the swizzle that moves the other lanes to the front. */
function fillPackTable(table: usize, laneBytes: i32): void {
  const lanes = 16 / laneBytes;
  for (let empty = 0; empty < 1 << lanes; empty++) {
    let to = table + 16 * empty;
    for (let byte = 0; byte < 16; byte++) {
      if (!(empty & (1 << (byte / laneBytes)))) store<u8>(to++, <u8>byte);
    }
  }
}
fillPackTable(packNarrow, 2);
fillPackTable(packWide, 4);

function addNodes(level: i32, nodes: f64): void {
  store<f64>(nodesAt + 8 * level, load<f64>(nodesAt + 8 * level) + nodes);
  nodesLeft -= nodes;
}

function pass<Lane>(level: i32): void {
  const pack = sizeof<Lane>() == 2 ? packNarrow : packWide;
  const base = boards + level * LEVEL_BYTES;
  const pendingBytes = load<i32>(pendingBytesAt + 4 * level);
  const batchBytes = min(pendingBytes, BATCH_BYTES);
  const end = base + pendingBytes;
  const allowed = v128.splat<Lane>(load<Lane>(allowedAt + 4 * (level + 1)));
  const gap = load<i32>(gapAt + 4 * level);
  const zero = i32x4.splat(0);
  // Lanes past the end get every column in use and no square to try, so they are dropped.
  v128.store(end, i32x4.splat(-1));
  v128.store(end, zero, UNTRIED);

  let parents = end - batchBytes;
  let children = base + LEVEL_BYTES + load<i32>(pendingBytesAt + 4 * (level + 1));
  for (let at = parents; at < end; at += 16) {
    const columns = v128.load(at);
    const rightward = v128.load(at, RIGHTWARD);
    const leftward = v128.load(at, LEFTWARD);
    const untried = v128.load(at, UNTRIED);
    const bit = v128.and(untried, v128.neg<Lane>(untried));

    const rest = v128.xor(untried, bit);
    const spent = v128.bitmask<Lane>(v128.eq<Lane>(rest, zero));
    const keep = v128.load(pack + 16 * spent);
    v128.store(parents, v128.swizzle(columns, keep));
    v128.store(parents, v128.swizzle(rightward, keep), RIGHTWARD);
    v128.store(parents, v128.swizzle(leftward, keep), LEFTWARD);
    v128.store(parents, v128.swizzle(rest, keep), UNTRIED);
    parents += 16 - sizeof<Lane>() * popcnt(spent);

    const nextColumns = v128.or(columns, bit);
    const nextRightward = v128.shl<Lane>(v128.or(rightward, bit), gap);
    const nextLeftward = v128.shr<Lane>(v128.or(leftward, bit), gap);
    const safe = v128.andnot(allowed, v128.or(nextColumns, v128.or(nextRightward, nextLeftward)));
    const dead = v128.bitmask<Lane>(v128.eq<Lane>(safe, zero));
    const alive = v128.load(pack + 16 * dead);
    v128.store(children, v128.swizzle(nextColumns, alive));
    v128.store(children, v128.swizzle(nextRightward, alive), RIGHTWARD);
    v128.store(children, v128.swizzle(nextLeftward, alive), LEFTWARD);
    v128.store(children, v128.swizzle(safe, alive), UNTRIED);
    children += 16 - sizeof<Lane>() * popcnt(dead);
  }

  addNodes(level, <f64>(batchBytes / sizeof<Lane>()));
  store<i32>(pendingBytesAt + 4 * level, <i32>(parents - base));
  store<i32>(pendingBytesAt + 4 * (level + 1), <i32>(children - base - LEVEL_BYTES));
}

/** Processes a level until at most `keepBytes` are left. It goes deeper only for full batches. */
function drain<Lane>(level: i32, keepBytes: i32): void {
  const pending = pendingBytesAt + 4 * level;
  if (level == lastLevel) {
    // One column is left, so each board that got here has exactly one safe square.
    addNodes(level, <f64>(load<i32>(pending) / sizeof<Lane>()));
    store<i32>(pending, 0);
    return;
  }
  while (load<i32>(pending) > keepBytes && nodesLeft >= 0) {
    pass<Lane>(level);
    drain<Lane>(level + 1, BATCH_BYTES - 1);
  }
}

function countIn<Lane>(): void {
  store<Lane>(boards, 0);
  store<Lane>(boards, 0, RIGHTWARD);
  store<Lane>(boards, 0, LEFTWARD);
  store<Lane>(boards, load<Lane>(allowedAt), UNTRIED);
  store<i32>(pendingBytesAt, load<i32>(allowedAt) ? <i32>sizeof<Lane>() : 0);
  for (let level = 0; level <= lastLevel; level++) drain<Lane>(level, 0);
}

/** Returns false if it stopped at `nodeLimit`. For n up to 16, it uses twice as many lanes. */
export function count(n: i32, levels: i32, nodeLimit: f64): bool {
  lastLevel = levels - 1;
  nodesLeft = nodeLimit;
  memory.fill(nodesAt, 0, 8 * LEVELS);
  memory.fill(pendingBytesAt, 0, 4 * LEVELS);
  if (n <= 16) countIn<u16>();
  else countIn<u32>();
  return nodesLeft >= 0;
}
