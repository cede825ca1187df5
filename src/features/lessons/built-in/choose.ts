import { Notation } from '../../../problems/queens/notation.ts';
import type { CourseStyle } from '../../../shell/routing/common-keys.ts';
import { countTotals, findStep } from './totals.ts';

export function choose(style: CourseStyle): string {
  const { rowWord: row, colWord: col } = new Notation(4, style);
  const [subsets, orders] = ['subsets', 'permutations'].map((problem) =>
    countTotals({ problem, n: 3 }),
  );
  const [fourOrders, queens] = [
    countTotals({ problem: 'permutations', n: 4 }),
    countTotals({ n: 4 }),
  ];
  const firstRejection = findStep({ problem: 'permutations', n: 3 }, ({ safe }) => safe === false);
  const firstOrder = findStep({ problem: 'permutations', n: 3 }, ({ type }) => type === 'solution');
  const deadEnd = findStep({ n: 4 }, ({ type }) => type === 'backtrack');
  return `# Choose, explore, un-choose

## List every subset

You have three things: A, B and C. You may pack any of them, all of them, or none.

How many different bags can you pack? How can you be sure that your list misses none?

> Answer: ${subsets.solutions}. Ask one question about each thing: is it in, or is it out? Three questions with two answers each make 2 × 2 × 2 bags.

## Choose

[Show](#problem=subsets&to=4&speed=0.7&panels=board,tree,words)

The program answers one question at a time. It puts A in, then B, then C. No question is left, so it has a subset. Each answer is a **choice**, and each choice goes one level down the tree.

## Un-choose

[Show](#problem=subsets&step=4&to=7&speed=0.6&panels=board,tree,words)

The program has only one bag. To try “C is out”, it must first take C out again. That is the **un-choose** step. What would go wrong without it?

> Answer: C would stay in the bag, and would appear in every later subset.

## Explore

[Show](#problem=subsets&step=7&to=${subsets.steps}&speed=2.5&panels=board,tree,words,code)

Between choosing and un-choosing, the function calls itself to **explore** all that can follow. When that call returns, everything below the choice has been tried.

## The pattern

Every search in this unit has this shape.

\`\`\`
solve():
    if the answer is complete:
        report it, and return
    for each choice:
        if the choice is allowed:
            choose
            solve()
            un-choose
\`\`\`

One rule makes it work: **a call leaves everything as it found it.**

## List every order

[Show](#problem=permutations&to=${firstOrder}&speed=1&panels=board,tree,words)

Now put A, B and C in a row, in every possible order. The question at each level is “which item goes here?”. What is new?

> Answer: some choices are not allowed. An item that is already in the row is rejected, and gets a cross in the tree.

## Your turn

[Show](#problem=permutations&mode=predict&step=${firstRejection}&to=${orders.steps})

Say what the search does next, before it does it. Each call tries A, B and C, in that order.

## The same code

[Show](#view=template&problem=subsets&beside=permutations)

These are the two programs. The function \`solve\` differs only in how it chooses and un-chooses. The rest of the difference is in the small helpers under it.

## Four queens

[Show](#n=4&to=${deadEnd}&speed=1.2&panels=board,tree,words)

Put one queen in each ${row}, so that no two share a ${col} or a diagonal. The question is “which ${col}?”. What happens here that never happened with the orders?

> Answer: a dead end. Every choice in a ${row} is rejected, so the call returns with nothing, and its caller un-chooses.

## Still the same code

[Show](#view=template&problem=permutations&beside=queens)

Queens that all stand in different ${col}s are an order of the ${col}s. Only the test of a choice has become stricter: it also looks along the diagonals.

## A stricter test makes a smaller tree

[Show](#n=4&step=${queens.steps}&panels=tree,words)

The orders of four items make a tree of ${fourOrders.nodes} nodes. This one has ${queens.nodes}. A rejected choice removes everything that would have grown under it.

## Four questions for any problem

1. What is one choice?
2. When is a choice allowed?
3. When is an answer complete?
4. What does a choice change, and how do I change it back?

Try them on this problem: list every string of three pairs of brackets that match, such as \`(()())\`.

> Answer: a choice is the next character. “(” is allowed if fewer than three are used, and “)” if it closes an open one. Six characters are complete. Add the character, and then remove it.
`;
}
