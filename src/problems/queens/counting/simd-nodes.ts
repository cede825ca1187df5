import kernelBytes from 'virtual:simd-kernel';
import { MAX_SIZE } from '../rules/puzzle.ts';
import type { NodeCounter } from './reference-nodes.ts';

/**
 * The exports of kernel.as.ts. Each name that ends in `At` is the address of an array in its
 * memory.
 */
interface Kernel {
  memory: { buffer: ArrayBuffer };
  allowedAt: { value: number };
  gapAt: { value: number };
  nodesAt: { value: number };
  count(n: number, levels: number, nodeLimit: number): number;
}

function loadKernel(): Kernel | undefined {
  try {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(kernelBytes));
    return exports as unknown as Kernel;
  } catch {
    return undefined;
  }
}

function createCounter(kernel: Kernel): NodeCounter {
  const allowed = new Int32Array(kernel.memory.buffer, kernel.allowedAt.value, MAX_SIZE);
  const gaps = new Int32Array(kernel.memory.buffer, kernel.gapAt.value, MAX_SIZE);
  const nodes = new Float64Array(kernel.memory.buffer, kernel.nodesAt.value, MAX_SIZE);
  return (board, nodeLimit) => {
    const rows = board.emptyRows();
    rows.forEach((row, level) => {
      allowed[level] = board.domain(row);
      gaps[level] = (rows[level + 1] ?? row) - row;
    });
    if (!kernel.count(board.n, rows.length, nodeLimit)) return undefined;
    return rows.map((_, level) => nodes[level]);
  };
}

const kernel = loadKernel();

/** This is undefined if WebAssembly SIMD is missing, or the site's security policy forbids it. */
export const countNodesSimd: NodeCounter | undefined = kernel && createCounter(kernel);
