import { loadLesson, saveLesson } from '../../io/lessons/draft.ts';
import {
  MAX_LESSON_BYTES,
  readLesson,
  writeLesson,
  type Lesson,
  type Stop,
} from '../../io/lessons/lesson.ts';
import { withMoment } from '../../io/lessons/stop.ts';
import type { Link } from '../../io/links/link.ts';
import type { Store } from '../../io/store.ts';
import { orRefusal, Refusal } from '../../puzzle/refusal.ts';
import { SHIPPED } from './shipped/index.ts';

const NO_LESSON: Lesson = { title: '', opening: '', stops: [] };

/** The lesson that a teacher is making, as Markdown and as stops. A change to either rewrites the other. */
export class Authoring {
  markdown = $state('');
  lesson = $state.raw(NO_LESSON);
  /** Why the Markdown cannot be read as stops. It is kept all the same. */
  fault = $state<string>();
  /** False once the draft has failed to be stored. */
  isKept = $state(true);
  /** The Markdown before a stop was removed, until the next change. */
  undoable = $state<string>();
  /** The draft that another has taken the place of. Empty if there is none. */
  replaced = $state('');

  constructor(private readonly store: Store) {
    this.read(loadLesson(store, 'draft') ?? '');
    this.replaced = loadLesson(store, 'replaced') ?? '';
  }

  write(markdown: string): void {
    this.read(markdown);
    this.keep();
  }

  /** Backs up the draft first, unless it is an unchanged copy of a shipped lesson. */
  replace(markdown: string): void {
    const before = this.markdown;
    const isOwn =
      before.trim() && ![...SHIPPED.values()].some((shipped) => shipped.markdown() === before);
    if (isOwn || markdown === this.replaced)
      saveLesson(this.store, 'replaced', (this.replaced = isOwn ? before : ''));
    this.write(markdown);
  }

  undo(): void {
    this.write(this.undoable!);
  }

  edit(change: Partial<Lesson>): void {
    this.lesson = { ...this.lesson, ...change };
    this.markdown = writeLesson(this.lesson);
    if (new Blob([this.markdown]).size > MAX_LESSON_BYTES) this.read(this.markdown);
    this.keep();
  }

  editStop(index: number, stop: Stop): void {
    this.edit({ stops: this.lesson.stops.with(index, stop) });
  }

  add(link: Link): void {
    this.edit({
      stops: [...this.lesson.stops, withMoment({ title: '', moment: '', caption: '' }, link)],
    });
  }

  move(from: number, to: number): void {
    const { stops } = this.lesson;
    if (stops[to]) this.edit({ stops: stops.with(from, stops[to]).with(to, stops[from]) });
  }

  remove(index: number): void {
    const before = this.markdown;
    this.edit({ stops: this.lesson.stops.toSpliced(index, 1) });
    this.undoable = before;
  }

  private read(markdown: string): void {
    const lesson = orRefusal(() => readLesson(markdown));
    this.markdown = markdown;
    this.fault = lesson instanceof Refusal ? lesson.message : undefined;
    this.lesson = lesson instanceof Refusal ? NO_LESSON : lesson;
  }

  private keep(): void {
    this.undoable = undefined;
    this.isKept = saveLesson(this.store, 'draft', this.markdown);
  }
}
