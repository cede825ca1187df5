import type { Link } from '../formats/links/link.ts';
import type { Tag } from '../search/listing/listing.ts';
import type { Direction } from '../timeline/find.ts';
import type { Moment } from '../timeline/moment.ts';
import { stepAtLine } from './landmarks.ts';
import { Quiz } from './quiz.svelte.ts';
import type { Run } from './run.svelte.ts';
import { Transport, type Rest, type Speed, type Track } from './transport.svelte.ts';
import { TreeView } from './tree-view.svelte.ts';

const SOLUTION_REST_SECONDS = 1.2;

/** One search being watched: its playhead, its moment, and the view of its tree. */
export class Explorer implements Track {
  readonly kind = 'explore';
  readonly transport: Transport;
  readonly quiz: Quiz | undefined;
  readonly treeView = new TreeView(this);
  readonly moment: Moment;
  /** The moment for text. */
  readonly glance: Moment;

  constructor(
    readonly run: Run,
    private readonly link: Pick<Link, 'step' | 'from' | 'to' | 'mode'>,
    speed: Speed,
    private readonly breakpoints: ReadonlySet<Tag>,
  ) {
    this.transport = new Transport(this, speed, link.step);
    this.quiz = link.mode === 'predict' ? new Quiz(run, this.transport, link) : undefined;
    const step = $derived(this.transport.step);
    const { glance, hurried } = $derived(this.transport);
    this.moment = $derived(run.timeline.at(step));
    this.glance = $derived(hurried ? run.timeline.at(glance) : this.moment);
  }

  get runs(): Run[] {
    return [this.run];
  }

  get first(): number {
    return Math.min(this.link.from, this.run.total ?? Infinity);
  }

  get last(): number | undefined {
    const limits = [this.run.total, this.link.to, this.quiz?.frontier];
    const last = Math.min(...limits.map((limit) => limit ?? Infinity));
    return last <= this.run.reach ? last : undefined;
  }

  get reach(): number {
    return this.last ?? this.run.reach;
  }

  get extent(): number {
    return this.last ?? Math.min(this.run.extent, this.link.to ?? Infinity);
  }

  /** The last step that the pictures may show. A quiz hides the future. */
  get horizon(): number {
    return this.quiz ? this.moment.step : this.run.reach;
  }

  /** The steps that the tree is laid out over. In a quiz they grow in stages, and so give nothing away. */
  get treeExtent(): number {
    if (!this.quiz) return this.run.extent;
    return 1.5 ** Math.ceil(Math.log(Math.max(this.moment.step + 4, 40)) / Math.log(1.5));
  }

  /** Goes to a step, as soon as it has been counted. */
  jump(find: () => number | undefined, otherwise: () => void): void {
    const { transport } = this;
    transport.seek(transport.step);
    const { moves } = transport;
    this.run.when(find, (step) => {
      if (transport.moves !== moves) return;
      if (step === undefined) otherwise();
      else transport.seek(Math.min(step, this.last ?? Infinity));
    });
  }

  restBetween(from: number, to: number, direction: Direction): Rest | undefined {
    const rests = [...this.breakpoints].map((tag) => ({ tag, seconds: Infinity }));
    if (!this.transport.racing) rests.push({ tag: 'solution', seconds: SOLUTION_REST_SECONDS });
    return rests
      .map(({ tag, seconds }) => ({
        step: stepAtLine(this.run.timeline, tag, from, direction) ?? NaN,
        seconds,
      }))
      .filter(({ step }) => (to - step) * direction >= 0)
      .sort((a, b) => (a.step - b.step) * direction)[0];
  }
}
