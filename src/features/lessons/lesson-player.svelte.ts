import { captionOf, type Caption } from './caption.ts';
import type { Lesson, Stop } from './lesson.ts';
import { momentOf, plays } from './stop.ts';
import { DEFAULT_ROUTE, type Route } from '../../shell/routing/route.ts';
import { writeLink } from '../../shell/routing/write-link.ts';
import { READING_SPEED } from '../explore/explorer.svelte.ts';
import { activityKey } from '../../shell/routing/route-changes.ts';
import type { Session } from '../../shell/session.svelte.ts';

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
    const { route } = this.moment;
    const { current, player } = this.session;
    if (!route) return false;
    if (activityKey(current) !== activityKey(route)) return true;
    const staysPut = route.view === 'explore' && route.mode === 'watch' && !plays(route);
    return staysPut && player!.target !== route.step;
  }

  /** Goes to the stop if the link names no moment of its own. That takes the link's place in history. */
  arrive(): void {
    const { route } = this.session;
    const { lesson, stop, layout, panels } = route;
    const isBare =
      writeLink(route) === writeLink({ ...DEFAULT_ROUTE, lesson, stop, layout, panels });
    const fragment = writeLink(this.linkOf(this.number));
    if (!isBare || fragment === writeLink(route)) return;
    this.session.open(fragment);
    this.play();
  }

  go(number: number): void {
    const { session } = this;
    if (number < 1 || number > this.lesson.stops.length) return;
    const route = this.linkOf(number);
    this.answered = undefined;
    // An embed keeps to one link, so each stop is opened as a new one.
    if (session.embed) session.open(writeLink(route));
    else session.change(route);
    this.play();
  }

  showAnswer(): void {
    this.answered = this.number;
    if (this.session.route.view === 'lab') this.session.lab.state?.reveal();
  }

  /** What a clicker's one button does: it runs or shows whatever is waiting, or else goes on. */
  advance(): void {
    const { model, explorer } = this.session;
    if (model.kind === 'lab' && model.state?.runWaiting()) return;
    const quiz = explorer?.quiz;
    // A stop without a last step may have thousands of questions, so the clicker does not wait for them.
    const asksMore = this.moment.route?.to !== undefined && quiz?.hasMoreQuestions;
    if (quiz?.part) quiz.revealPart();
    else if (asksMore && quiz.showsAnswer) quiz.carryOn();
    else if (asksMore) explorer!.player.seek(explorer!.lastKnownStep);
    else if (this.hidesAnswer) this.showAnswer();
    else this.go(this.number + 1);
  }

  /** A stop with no moment leaves the picture as it is. */
  private linkOf(number: number): Route {
    const { current } = this.session;
    const { route = current } = momentOf(this.lesson.stops[number - 1]);
    return { ...route, layout: current.layout, lesson: current.lesson, stop: number };
  }

  private play(): void {
    const { route } = this.moment;
    const { player, explorer } = this.session;
    if (!route || !player) return;
    if (explorer) player.rate = route.speed ?? READING_SPEED;
    if (plays(route)) player.play();
    else explorer?.quiz?.playToQuestion();
  }
}
