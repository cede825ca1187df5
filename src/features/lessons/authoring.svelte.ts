import { MAX_LESSON_BYTES, readLesson, writeLesson, type Lesson, type Stop } from './lesson.ts';
import { withLink } from './stop.ts';
import type { Link } from '../../shell/routing/route.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import { DraftHistory, SLOTS } from '../../shell/storage/draft-history.ts';
import type { SavedWork } from '../../shell/storage/saved-work.svelte.ts';

const NO_LESSON: Lesson = { title: '', opening: '', stops: [] };

/** The lesson that a teacher is making, as Markdown and as stops. A change to either rewrites the other. */
export class Authoring {
  readonly drafts: DraftHistory;
  readonly markdown: string;
  private readonly parsed: Lesson | UserError;
  /** The stops as they were last typed, which may end in spaces that their Markdown has lost. */
  private typed = $state.raw<{ markdown: string; lesson: Lesson }>();
  private removal = $state.raw<{ before: string; after: string }>();

  constructor(saved: SavedWork) {
    this.drafts = new DraftHistory(saved, SLOTS.lesson);
    this.markdown = $derived(this.drafts.current?.text ?? '');
    this.parsed = $derived.by(() => {
      const { markdown, typed } = this;
      const isAsTyped =
        typed?.markdown === markdown && new Blob([markdown]).size <= MAX_LESSON_BYTES;
      return isAsTyped ? typed.lesson : resultOrError(() => readLesson(markdown));
    });
  }

  get lesson(): Lesson {
    return this.parsed instanceof UserError ? NO_LESSON : this.parsed;
  }

  /** Says why the Markdown cannot be parsed into stops. The text is saved even then. */
  get error(): string | undefined {
    return this.parsed instanceof UserError ? this.parsed.message : undefined;
  }

  /** True from the removal of a stop until the next change. */
  get canUndo(): boolean {
    return this.removal?.after === this.markdown;
  }

  write(markdown: string): void {
    this.drafts.edit({ text: markdown });
  }

  /** The lesson that is replaced is kept as an earlier draft. */
  replace(markdown: string): void {
    this.drafts.replace({ text: markdown });
  }

  undo(): void {
    this.replace(this.removal!.before);
  }

  edit(change: Partial<Lesson>): void {
    const lesson = { ...this.lesson, ...change };
    this.typed = { lesson, markdown: writeLesson(lesson) };
    this.write(this.typed.markdown);
  }

  editStop(index: number, stop: Stop): void {
    this.edit({ stops: this.lesson.stops.with(index, stop) });
  }

  add(link: Link): void {
    this.edit({
      stops: [...this.lesson.stops, withLink({ title: '', linkMarkdown: '', caption: '' }, link)],
    });
  }

  move(from: number, to: number): void {
    const { stops } = this.lesson;
    if (stops[to]) this.edit({ stops: stops.with(from, stops[to]).with(to, stops[from]) });
  }

  remove(index: number): void {
    const before = this.markdown;
    this.replace(writeLesson({ ...this.lesson, stops: this.lesson.stops.toSpliced(index, 1) }));
    this.removal = { before, after: this.markdown };
  }
}
