import { READING_SPEED } from '../../core/playback/player.svelte.ts';
import { DEFAULT_LINK, type Link } from '../../shell/routing/route.ts';
import type { Session } from '../../shell/session.svelte.ts';

/** The state of the Lessons dialog, which is kept while it is closed. */
export class LessonsState {
  tab = $state<'take' | 'make'>('take');
  editorForm = $state<'stops' | 'markdown'>('stops');
  /** Where the user was in each view, if they began a lesson in this visit. */
  before: { link: Link; otherViews: readonly Link[] } | undefined;
}

/** This only names the lesson in the link. `LessonPlayer` then opens the first stop. */
export function beginLesson(session: Session, lesson: string): void {
  const { current } = session;
  if (!current.lesson)
    session.service(LessonsState).before = { link: current, otherViews: session.memory.views };
  session.dialog = undefined;
  session.change({ ...DEFAULT_LINK, layout: current.layout, lesson });
}

export function beginTour(session: Session): void {
  session.settings.offerTour = false;
  beginLesson(session, 'tour');
}

export function endLesson(session: Session): void {
  const state = session.service(LessonsState);
  const { before } = state;
  session.playback.speed.wanted = READING_SPEED;
  session.change({
    ...(before?.link ?? { from: 0, to: undefined, panels: undefined }),
    layout: session.route.layout,
    lesson: undefined,
    stop: undefined,
  });
  if (before) session.memory.views = before.otherViews;
  state.before = undefined;
}
