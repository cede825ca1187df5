import { fileName } from '../../notation/notation.ts';
import { plural } from '../../notation/numbers.ts';
import type { Square } from '../../search/puzzle.ts';
import { quote, Refusal } from '../../search/refusal.ts';
import { inReadingOrder } from '../../search/search.ts';
import { checkSide, severalBoards, type ReadBoard } from './body.ts';
import { CHESS_SQUARE, type Row } from './rows.ts';

export function readList(body: Row[]): ReadBoard {
  const columns = body.flatMap(({ tokens }) => tokens.map(Number));
  const n = columns.length;
  const list = `The list of columns on line ${body[0].line}`;
  checkSide(n, `${list} has ${n} entries`);
  const outside = body.flatMap(({ tokens }) => tokens).find((token) => Number(token) > n);
  if (outside)
    throw new Refusal(
      `${list} holds ${quote(outside)}, which is off a board of ${plural(n, 'row')}.`,
    );
  const [fromZero, fromOne] = [columns.includes(0), columns.includes(n)];
  if (fromZero === fromOne) {
    throw new Refusal(
      `${list} is ambiguous: it holds ${fromZero ? `both 0 and ${n}` : `neither 0 nor ${n}`}, so it could count from 0 or from 1. Give the board as a grid instead.`,
    );
  }
  return {
    form: 'list',
    n,
    given: columns.map((col, row) => [row, fromOne ? col - 1 : col]),
    blocked: [],
  };
}

export function readChess(body: Row[], n: number): ReadBoard {
  const files = Array.from({ length: n }, (_, x) => fileName(x));
  const given = body.flatMap(({ line, tokens }) =>
    tokens.map((token): Square => {
      const [, file, rank] = CHESS_SQUARE.exec(token)!;
      const [row, col] = [n - Number(rank), files.indexOf(file)];
      if (col >= 0 && row >= 0 && row < n) return [row, col];
      throw new Refusal(
        `${quote(token)} on line ${line} is off the ${n} × ${n} board. Choose the size first.`,
      );
    }),
  );
  const lists = body.filter(({ tokens }) => tokens.length === n && n > 1);
  if (lists.length > 1) throw severalBoards(lists[1]);
  return { form: 'chess', n, given: inReadingOrder(given), blocked: [] };
}
