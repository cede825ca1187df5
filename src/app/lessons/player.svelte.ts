import { captionOf, type Caption } from '../../io/lessons/caption.ts';
import type { Lesson, Stop } from '../../io/lessons/lesson.ts';
import { momentOf, plays } from '../../io/lessons/stop.ts';
import { DEFAULT_LINK, type Link } from '../../io/links/link.ts';
import { writeLink } from '../../io/links/write-link.ts';
import { READING_RATE } from '../explore/explorer.svelte.ts';
import { activityKey } from '../link-changes.ts';
import type { Session } from '../session.svelte.ts';

/** Plays a lesson. Its place is in the session's link, so Back and a reload keep it. */
export class Player {
  /** From 1. */
  readonly number: number;
  readonly stop: Stop;
  readonly moment: ReturnType<typeof momentOf>;
  readonly caption: Caption;
  private answered = $state<number>();

  constructor(
    private readonly session: Session,
    readonly lesson: Lesson,
  ) {
    this.number = $derived(Math.min(session.link.stop ?? 1, lesson.stops.length));
    this.stop = $derived(lesson.stops[this.number - 1]);
    this.moment = $derived(momentOf(this.stop));
    this.caption = $derived(captionOf(this.number === 1 ? lesson.opening : '', this.stop.caption));
  }

  get isLast(): boolean {
    return this.number === this.lesson.stops.length;
  }

  get hidesAnswer(): boolean {
    return this.caption.answer.length > 0 && this.answered !== this.number;
  }

  /** Whether the user has gone somewhere that the stop does not show. */
  get hasWandered(): boolean {
    const { link } = this.moment;
    const { current, transport } = this.session;
    if (!link) return false;
    if (activityKey(current) !== activityKey(link)) return true;
    const staysPut = link.view === 'explore' && link.mode === 'watch' && !plays(link);
    return staysPut && transport!.target !== link.step;
  }

  /** Goes to the stop if the link names no moment of its own. That takes the link's place in history. */
  arrive(): void {
    const { link } = this.session;
    const { lesson, stop, layout, panels } = link;
    const isBare = writeLink(link) === writeLink({ ...DEFAULT_LINK, lesson, stop, layout, panels });
    const fragment = writeLink(this.linkOf(this.number));
    if (!isBare || fragment === writeLink(link)) return;
    this.session.open(fragment);
    this.play();
  }

  go(number: number): void {
    const { session } = this;
    if (number < 1 || number > this.lesson.stops.length) return;
    const link = this.linkOf(number);
    this.answered = undefined;
    // An embed keeps to one link, so each stop is opened as a new one.
    if (session.embed) session.open(writeLink(link));
    else session.change(link);
    this.play();
  }

  showAnswer(): void {
    this.answered = this.number;
    if (this.session.link.view === 'lab') this.session.lab.state?.reveal();
  }

  /** What a clicker's one button does: it runs or shows whatever is waiting, or else goes on. */
  advance(): void {
    const { activity, explorer } = this.session;
    if (activity.kind === 'lab' && activity.state?.runWaiting()) return;
    const quiz = explorer?.quiz;
    // A stop without a last step may have thousands of questions, so the clicker does not wait for them.
    const asksMore = this.moment.link?.to !== undefined && quiz?.hasMoreQuestions;
    if (quiz?.part) quiz.revealPart();
    else if (asksMore && quiz.showsAnswer) quiz.carryOn();
    else if (asksMore) explorer!.transport.seek(explorer!.lastKnownStep);
    else if (this.hidesAnswer) this.showAnswer();
    else this.go(this.number + 1);
  }

  /** A stop with no moment leaves the picture as it is. */
  private linkOf(number: number): Link {
    const { current } = this.session;
    const { link = current } = momentOf(this.lesson.stops[number - 1]);
    return { ...link, layout: current.layout, lesson: current.lesson, stop: number };
  }

  private play(): void {
    const { link } = this.moment;
    const { transport, explorer } = this.session;
    if (!link || !transport) return;
    if (explorer) transport.rate = link.speed ?? READING_RATE;
    if (plays(link)) transport.play();
    else explorer?.quiz?.playToQuestion();
  }
}
