import type { Run } from '../../playback/run.svelte.ts';
import type { Transport } from '../../playback/transport.svelte.ts';
import {
  followLength,
  keepInView,
  moveCamera,
  viewportOf,
  WHOLE_TREE,
  type Camera,
  type Gesture,
  type Stage,
} from '../../render/tree/camera.ts';
import type { Moment } from '../../trace/moment.ts';
import type { TreeNode } from '../../trace/node.ts';

/** A tree of up to about this many follow views can be read whole. */
const LEGIBLE_WHOLE_VIEWS = 12;
/** While playing, a follow view holds at least this much playback, so that it drifts gently. */
const FOLLOW_SECONDS = 6;
const NEIGHBOURS_IN_VIEW = 20;

/** The search that a view follows. */
interface Followed {
  readonly run: Run;
  readonly transport: Transport;
  readonly moment: Moment;
  readonly lastShownStep: number;
}

/** Which part of the tree is in view. It follows single steps, until the user chooses for it. */
export class TreeView {
  /** Set by the panel that shows the tree. */
  stage = $state.raw<Stage>();
  following = $state(false);
  camera = $state.raw<Camera>(WHOLE_TREE);
  private chosen = false;
  private wantsClose = false;
  /** The length of span that the user has zoomed to while following. */
  private length: number | undefined;

  constructor(private readonly explorer: Followed) {}

  fit(): void {
    this.choose(false);
    this.camera = WHOLE_TREE;
  }

  follow(): void {
    this.choose(!this.following);
  }

  /** Stepping and playing call for a close view, and scrubbing for the whole. */
  suggest(close: boolean): void {
    const { stage } = this;
    this.wantsClose = close;
    if (this.chosen || !stage) return;
    this.following = close && stage.expectedSteps > LEGIBLE_WHOLE_VIEWS * followLength(stage);
    if (!this.following) this.camera = WHOLE_TREE;
  }

  move(gesture: Gesture): void {
    if (!this.stage) return;
    this.choose(false);
    this.camera = moveCamera(this.camera, this.stage, gesture);
  }

  /** Zooms about the playhead if that is in view. */
  zoom(factor: number): void {
    const { stage, following, explorer } = this;
    if (!stage) return;
    const { from, to, left, right, top, levelHeight } = viewportOf(this.camera, stage);
    const across = (explorer.moment.step - from) / (to - from);
    const x = left + (right - left) * (across >= 0 && across <= 1 ? across : 0.5);
    this.move({ factor, x, y: top + explorer.moment.node.path.length * levelHeight });
    const { span } = this.camera;
    this.following = following && !!span;
    this.length = span && span.to - span.from;
  }

  /** Brings a node into view, with room for its neighbours. */
  showNode({ start, end, path }: TreeNode): void {
    const { stage, explorer } = this;
    if (!stage) return;
    const last = Math.min(end, explorer.lastShownStep);
    const length = Math.max(followLength(stage), (last - start) * NEIGHBOURS_IN_VIEW);
    this.choose(false);
    this.camera = keepInView(this.camera, stage, (start + last) / 2, path.length, length);
  }

  centreOn(step: number): void {
    const { span, depth } = this.camera;
    if (!span) return;
    const half = (span.to - span.from) / 2;
    this.choose(false);
    this.camera = { span: { from: step - half, to: step + half }, depth };
  }

  /** Keeps up with the playhead, while following. */
  track(): void {
    const { stage, explorer } = this;
    // A tree that is still being counted may since have grown too large to be read whole.
    if (this.wantsClose) this.suggest(true);
    if (!stage || !this.following) return;
    const { moment, transport } = explorer;
    if (moment.step === explorer.run.total && !this.chosen) return this.suggest(false);
    const length = Math.max(
      this.length ?? followLength(stage),
      transport.racing ? transport.rate * FOLLOW_SECONDS : 0,
    );
    this.camera = keepInView(this.camera, stage, moment.step, moment.node.path.length, length);
  }

  private choose(following: boolean): void {
    this.chosen = true;
    this.following = following;
    this.length = undefined;
  }
}
