import type { Session } from '../../../shell/session.svelte.ts';
import type { QueensSearch } from '../../../problems/queens/rules/search.ts';
import { STUDENT } from '../../../problems/queens/strategies/index.ts';

/** Leaves Compare for the view that shows one search on its own. */
export const openSearch = (session: Session, search: QueensSearch, step: number): boolean =>
  session.change(
    search.strategy === STUDENT
      ? { view: 'lab' }
      : { ...search, view: 'explore', mode: 'watch', step },
  );
