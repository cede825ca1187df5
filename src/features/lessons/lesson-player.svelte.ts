import { READING_SPEED } from '../../core/playback/player.svelte.ts';
import { DEFAULT_LINK, identityOf, type Link } from '../../shell/routing/route.ts';
import { writeLink } from '../../shell/routing/write-link.ts';
import type { Session } from '../../shell/session.svelte.ts';
import { captionOf, type Caption } from './caption.ts';
import type { Lesson, Stop } from './lesson.ts';
import { momentOf, plays } from './stop.ts';

/** Plays a lesson. Its place is in the session's link, so Back and a reload keep it. */
export class LessonPlayer {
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
    this.number = $derived(Math.min(session.route.stop ?? 1, lesson.stops.length));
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
    const { current, player } = this.session;
    if (!link) return false;
    if (identityOf(current) !== identityOf(link)) return true;
    if (link.view !== 'explore' || link.mode !== 'watch' || plays(link)) return false;
    return player!.target !== link.step;
  }

  /** Goes to the stop if the link names no moment of its own. That takes the link's place in history. */
  arrive(): void {
    const { current: link } = this.session;
    const { lesson, stop, layout } = link;
    // These keys say how to show the page, and name no moment.
    const looks = link.view === 'explore' && { panels: link.panels, code: link.code };
    const isBare =
      writeLink(link) === writeLink({ ...DEFAULT_LINK, lesson, stop, layout, ...looks });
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
    this.session.model.reveal?.();
  }

  /** What a clicker's one button does: it runs or shows whatever is waiting, or else goes on. */
  advance(): void {
    if (this.session.model.advance?.()) return;
    if (this.hidesAnswer) this.showAnswer();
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
    const { player, playback, model } = this.session;
    if (!link || !player) return;
    if (player.speed === playback.speed) player.rate = link.speed ?? READING_SPEED;
    if (plays(link)) player.play();
    else model.prepareStop?.();
  }
}
