import type { Notation } from '../notation.ts';
import { sameSquare, type Square } from '../rules/puzzle.ts';
import { SYMMETRIES, type Symmetry } from '../rules/symmetry.ts';

/** Names a symmetry as it looks on the page, where the conventions may have flipped the board. */
export function nameAsDrawn({ move }: Symmetry, notation: Notation): string {
  const last = notation.n - 1;
  // The images of two neighbouring corners identify a symmetry.
  const corners: Square[] = [
    [0, 0],
    [0, last],
  ];
  return SYMMETRIES.find((drawn) =>
    corners.every((corner) =>
      sameSquare(drawn.move(notation.cellOf(corner), last), notation.cellOf(move(corner, last))),
    ),
  )!.name;
}
