import kernelBytes from 'virtual:simd-kernel';
import { MAX_SIZE } from '../puzzle.ts';
import type { NodeCounter } from './reference-nodes.ts';

interface Kernel {
  memory: { buffer: ArrayBuffer };
  allowedAt: { value: number };
  gapAt: { value: number };
  nodesAt: { value: number };
  count(n: number, levels: number, nodeLimit: number): number;
}

const kernel = new WebAssembly.Instance(new WebAssembly.Module(kernelBytes))
  .exports as unknown as Kernel;
const allowed = new Int32Array(kernel.memory.buffer, kernel.allowedAt.value, MAX_SIZE);
const gaps = new Int32Array(kernel.memory.buffer, kernel.gapAt.value, MAX_SIZE);
const nodes = new Float64Array(kernel.memory.buffer, kernel.nodesAt.value, MAX_SIZE);

export const simdNodes: NodeCounter = (board, nodeLimit) => {
  const rows = board.emptyRows();
  rows.forEach((row, level) => {
    allowed[level] = board.options(row);
    gaps[level] = (rows[level + 1] ?? row) - row;
  });
  if (!kernel.count(board.n, rows.length, nodeLimit)) return undefined;
  return rows.map((_, level) => nodes[level]);
};
