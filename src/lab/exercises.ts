import type { Draft } from './drafts.ts';

const PYTHON = `N = 5
board = [[0] * N for _ in range(N)]


def is_safe(row, col):
    for r in range(row):
        for c in range(N):
            if board[r][c] == 1:
                if c == col or abs(c - col) == row - r:
                    return False
    return True


def solve(row):
    if row == N:
        for line in board:
            print(*line)
        print()
        return
    for col in range(N):
        if is_safe(row, col):
            board[row][col] = 1
            solve(row + 1)
            board[row][col] = 0


solve(0)
`;

const JAVASCRIPT = `const N = 5;
const board = Array.from({ length: N }, () =>
  Array(N).fill(0));

function isSafe(row, col) {
  for (let r = 0; r < row; r++)
    for (let c = 0; c < N; c++)
      if (board[r][c] === 1) {
        if (c === col) return false;
        if (Math.abs(c - col) === row - r) return false;
      }
  return true;
}

function solve(row) {
  if (row === N) {
    for (const line of board) console.log(line.join(' '));
    console.log();
    return;
  }
  for (let col = 0; col < N; col++) {
    if (isSafe(row, col)) {
      board[row][col] = 1;
      solve(row + 1);
      board[row][col] = 0;
    }
  }
}

solve(0);
`;

export const SOLVERS = { py: PYTHON, js: JAVASCRIPT };
export type Extension = keyof typeof SOLVERS;

type Slip = [right: string, wrong: string];

/** A title names what is seen, and not its cause. Links number them from 1, so new ones go last. */
export const EXERCISES: ({ title: string; n?: number } & Record<Extension, Slip>)[] = [
  {
    title: 'Too many solutions',
    py: ['abs(c - col)', 'c - col'],
    js: ['Math.abs(c - col)', 'c - col'],
  },
  {
    title: 'A short memory',
    py: ['range(row)', 'range(max(row - 1, 0), row)'],
    js: ['let r = 0', 'let r = Math.max(row - 1, 0)'],
  },
  {
    title: 'It prints nothing',
    py: ['for col in range(N)', 'for col in range(N - 1)'],
    js: ['col < N;', 'col < N - 1;'],
  },
  {
    title: 'It runs out of room',
    py: ['            board[row][col] = 0\n', ''],
    js: ['      board[row][col] = 0;\n', ''],
  },
  {
    title: 'It gives up too soon',
    n: 6,
    py: ['[col] = 0\n', '[col] = 0\n            return\n'],
    js: ['[col] = 0;\n', '[col] = 0;\n      return;\n'],
  },
  {
    title: 'Nearly there',
    py: ['row == N:', 'row == N - 1:'],
    js: ['row === N)', 'row === N - 1)'],
  },
];

/** An id is like "3.py". */
export function exerciseOf(id: string): (Draft & { title: string }) | undefined {
  const [, number, extension] = /^(\d+)\.(py|js)$/.exec(id) ?? [];
  const exercise = EXERCISES[Number(number) - 1];
  if (!exercise) return undefined;
  return {
    title: `Bug ${number}: ${exercise.title}`,
    text: SOLVERS[extension as Extension]
      .replace(...exercise[extension as Extension])
      .replace('N = 5', `N = ${exercise.n ?? 5}`),
    kind: extension === 'py' ? 'python' : 'javascript',
  };
}
