import type { Player } from '../../core/playback/player.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { Presenter } from '../../core/presenter.ts';
import type { TreeNode } from '../../core/trace/node.ts';
import type { Snapshot } from '../../core/trace/snapshot.ts';
import {
  cameraUnderLens,
  easeCamera,
  keepInView,
  moveCamera,
  needsLens,
  readableLength,
  stageFor,
  viewportOf,
  WHOLE_TREE,
  type Camera,
  type Gesture,
  type PanelSize,
  type Stage,
} from '../../core/tree/camera.ts';
import { lensAt, reachOf, xScale, type Lens } from '../../core/tree/lens.ts';
import { confine } from '../../core/tree/viewport.ts';
import type { Zoom } from './link.ts';

const EASING_SECONDS = 0.11;
/** Gliding over more steps than this many times the lens's reach would only be a blur. */
const LONGEST_GLIDE = 4;
const NEIGHBOURS_IN_VIEW = 20;

/** The search that a view shows, and the link's choices for its tree. */
interface Viewed {
  readonly run: Run;
  readonly presenter: Presenter;
  readonly height: number;
  readonly isAtLastStep: boolean;
  readonly player: Player;
  readonly snapshot: Snapshot;
  readonly lastShownStep: number;
  readonly treeLength: number;
  readonly cutAfter: number | undefined;
  readonly allowsLens: boolean;
}

/** The one owner of the tree's camera and lens. It says where they should be, and `tick` takes them there. */
export class TreeView {
  /** Set by the panel that shows the tree. */
  panel = $state.raw<PanelSize>();
  private pointedAt = $state.raw<{ node: TreeNode; step: number }>();
  /** What is drawn, which glides after `wanted`. */
  camera = $state.raw<Camera>(WHOLE_TREE);
  private wanted = $state.raw<Camera>(WHOLE_TREE);
  /** Undefined until the first tick, so that a link opens on its lens with no glide. */
  private glide = $state.raw<{ focus: number; strength: number }>();
  /** The step that a zoomed view last kept in sight. Undefined once the user has moved away from it. */
  private followed = $state<number>();

  readonly stage: Stage | undefined;
  private readonly goal: { focus: number; strength: number };

  constructor(private readonly viewed: Viewed) {
    this.stage = $derived.by(() => {
      const { run, presenter, treeLength, cutAfter } = viewed;
      // The trace is not reactive, so these tell when it has grown.
      void [viewed.height, run.totals];
      return this.panel && stageFor(run.trace, presenter, treeLength, this.panel, cutAfter);
    });
    this.goal = $derived({
      focus: this.cursor?.start ?? viewed.snapshot.step,
      strength: Number(this.wantsLens()),
    });
  }

  /** The node that the keyboard has reached. It is let go when the playhead moves. */
  get cursor(): TreeNode | undefined {
    return this.pointedAt?.step === this.viewed.snapshot.step ? this.pointedAt.node : undefined;
  }

  set cursor(node: TreeNode | undefined) {
    this.pointedAt = node && { node, step: this.viewed.snapshot.step };
  }

  get lens(): Lens | undefined {
    const { focus, strength } = this.glide ?? this.goal;
    return this.stage && strength ? lensAt(focus, this.stage.stepsPerNode, strength) : undefined;
  }

  /** Where the camera and the lens come to rest. */
  get settled(): { camera: Camera; lens: Lens | undefined } {
    const { stage, goal, wanted } = this;
    return {
      camera: wanted,
      lens: goal.strength ? lensAt(goal.focus, stage!.stepsPerNode) : undefined,
    };
  }

  /** The node whose path the lens is on. */
  get centre(): TreeNode {
    return this.cursor ?? this.viewed.snapshot.node;
  }

  get isZoomed(): boolean {
    return !!this.wanted.span;
  }

  /** Two decimals keep a link short, and are finer than a pixel at the closest zoom. */
  get zoomInLink(): Zoom | undefined {
    const { span, depth } = this.wanted;
    if (!span) return undefined;
    const round = (value: number) => Number(value.toFixed(2));
    const { from, to } = confine(span, Infinity);
    return [round(from), round(Math.max(to, Math.ceil(from) + 1)), round(Math.max(0, depth))];
  }

  /** Opens on a link's zoom with no glide. It takes the link's step, which the count may not have reached yet. */
  restore([from, to, depth]: Zoom, step: number): void {
    this.look({ span: { from, to }, depth }, step);
    this.camera = this.wanted;
  }

  /** Whether it needs ticks. */
  get moving(): boolean {
    const { glide, goal } = this;
    const lensMoves =
      glide?.strength !== goal.strength || (!!goal.strength && glide.focus !== goal.focus);
    return !!this.stage && (lensMoves || this.camera !== this.wanted || this.lagsBehind);
  }

  /** Infinity arrives at once, for reduced motion. */
  tick(seconds: number): void {
    const { stage, goal, glide = goal, viewed } = this;
    if (!stage) return;
    if (this.lagsBehind) {
      const { step, node } = viewed.snapshot;
      this.wanted = keepInView(this.wanted, stage, (this.followed = step), node.depth);
    }
    const fraction = 1 - Math.exp(-seconds / EASING_SECONDS);
    if (this.camera !== this.wanted)
      this.camera =
        fraction < 1 ? easeCamera(this.camera, this.wanted, stage, fraction) : this.wanted;

    const ease = (from: number, to: number, close: number) =>
      Math.abs(to - from) * (1 - fraction) < close ? to : from + (to - from) * fraction;
    const isFar = Math.abs(goal.focus - glide.focus) > LONGEST_GLIDE * reachOf(stage.stepsPerNode);
    // A lens that is going away stays where it was, since the playhead may be racing.
    const focus = !goal.strength
      ? glide.focus
      : isFar
        ? goal.focus
        : ease(glide.focus, goal.focus, 0.03);
    this.glide = { focus, strength: ease(glide.strength, goal.strength, 0.02) };
  }

  fit(): void {
    this.wanted = WHOLE_TREE;
  }

  /** Moves with the hand, so with no glide. */
  move(gesture: Gesture): void {
    this.wanted = this.camera;
    this.aim(gesture);
    this.camera = this.wanted;
  }

  /** Zooms about the playhead if that is in view. */
  zoom(factor: number): void {
    if (!this.stage) return;
    const viewport = viewportOf(this.wanted, this.stage);
    const { left, right, top, levelHeight } = viewport;
    const { step, node } = this.viewed.snapshot;
    const x = xScale(viewport, this.lens)(step);
    const y = top + node.depth * levelHeight;
    this.aim({ factor, x: x >= left && x <= right ? x : (left + right) / 2, y });
  }

  /** Puts the cursor on a node, and brings that into view with room for its neighbours. */
  showNode(node: TreeNode): void {
    const { stage, viewed } = this;
    this.cursor = node;
    if (!stage || this.goal.strength) return;
    const last = Math.min(node.end, viewed.lastShownStep);
    const length = Math.max(readableLength(stage), (last - node.start) * NEIGHBOURS_IN_VIEW);
    this.look(keepInView(this.wanted, stage, (node.start + last) / 2, node.depth, length));
  }

  centreOn(step: number): void {
    const { span, depth } = this.wanted;
    if (!span) return;
    const half = (span.to - span.from) / 2;
    this.look({ span: { from: step - half, to: step + half }, depth });
  }

  private get lagsBehind(): boolean {
    const { player, snapshot } = this.viewed;
    return this.isZoomed && !player.fast && (this.followed ?? snapshot.step) !== snapshot.step;
  }

  /** The lens is for reading single steps. The end of a whole search is best seen on the even scale. */
  private wantsLens(): boolean {
    const { allowsLens, cutAfter, player, snapshot, isAtLastStep } = this.viewed;
    const isBackAtRoot = isAtLastStep && !snapshot.node.parent && !this.cursor?.parent;
    if (!this.stage || !allowsLens || cutAfter || player.fast || isBackAtRoot) return false;
    return !this.camera.span && !this.isZoomed && needsLens(this.stage);
  }

  private aim(gesture: Gesture): void {
    const { stage, lens } = this;
    const { factor = 1 } = gesture;
    if (!stage || (lens && factor <= 1)) return;
    if (lens) {
      this.camera = this.wanted = cameraUnderLens(lens, stage, gesture);
      this.glide = { focus: lens.focus, strength: 0 };
    }
    this.look(moveCamera(this.wanted, stage, gesture));
  }

  private look(camera: Camera, step = this.viewed.snapshot.step): void {
    const { from = 0, to = Infinity } = camera.span ?? {};
    this.wanted = camera;
    this.followed = step >= from - 1 && step <= to + 1 ? step : undefined;
  }
}
