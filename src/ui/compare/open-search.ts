import type { Session } from '../../app/session.svelte.ts';
import type { Search } from '../../puzzle/search.ts';
import { STUDENT } from '../../solvers/index.ts';

/** Leaves Compare for the view that shows one search on its own. */
export const openSearch = (session: Session, search: Search, step: number): boolean =>
  session.change(
    search.strategy === STUDENT
      ? { view: 'lab' }
      : { ...search, view: 'explore', mode: 'watch', step },
  );
