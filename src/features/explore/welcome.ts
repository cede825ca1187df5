import { READING_SPEED } from './explorer.svelte.ts';
import type { Session } from '../../shell/session.svelte.ts';

/** The clicks that the first screen offers. */
export const OPENINGS = {
  small: {
    label: 'Watch it solve 4 × 4',
    open(session: Session): void {
      session.change({ n: 4 });
      session.player!.rate = READING_SPEED;
      session.explorer!.playToSolution();
    },
  },
  tour: {
    label: 'Take the tour',
    open(session: Session): void {
      session.settings.offerTour = false;
      session.beginLesson('tour');
    },
  },
  large: {
    label: 'See 20 billion steps',
    /** Near the middle, where the lens has a tree on either side. */
    open: (session: Session): unknown => session.change({ n: 16, step: 9_000_000_000 }),
  },
};
