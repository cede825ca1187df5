import { formatInteger } from '../../../core/text/format.ts';
import type { TreeNode } from '../../../core/trace/node.ts';
import type { TreePresenter } from '../../../core/tree/tree-presenter.ts';
import type { CallTree } from '../../grading/recording/call-tree.ts';
import { isReceiver } from '../../grading/recording/describe-call.ts';
import type { Value } from '../../grading/recording/format.ts';
import type { Replayer } from '../../grading/recording/replayer.ts';
import { MomentKind } from '../../grading/recording/timeline.ts';
import { formatValue, shorten } from '../../grading/recording/values.ts';

/** A node shows a longer argument by its name alone. */
const MAX_ARGUMENT_LENGTH = 18;
const MAX_RESULT_LENGTH = 12;
const MAX_CARD_LENGTH = 60;
/** This many of a function's calls are compared, to see which arguments tell them apart. */
const SAMPLES = 24;
const MAX_CACHED = 5000;

interface CallText {
  name: string;
  args: { name: string; text: string }[];
  result: string | undefined;
}

/** Leaves out the spaces, and the quotes around any string that is not empty. */
const compact = (text: string) => text.replace(/'([^']+)'/g, '$1').replaceAll(', ', ',');

/** Labels the nodes of a call tree. A state is a node's number. */
export class CallPresenter implements TreePresenter<number> {
  readonly isCallTree = true;
  private readonly texts = new Map<number, CallText>();
  /** For each function, the arguments that differ from call to call. */
  private readonly varying = new Map<number, Set<string>>();

  constructor(
    private readonly replayer: Replayer,
    private readonly tree: CallTree,
  ) {}

  labelNode(node: number): string {
    return node ? this.formatCall(this.tree.nodes.callId[node]) : 'program';
  }

  /** Returns only the arguments that tell the calls apart. */
  labelNodeBriefly(node: number): string {
    if (!node) return this.labelNode(node);
    const parts = this.listVaryingArguments(node).filter(
      ({ length }) => length <= MAX_ARGUMENT_LENGTH,
    );
    return parts.join(' ') || this.describe(this.tree.nodes.callId[node]).name;
  }

  labelMove(_: unknown, node: number): string {
    return this.listVaryingArguments(node).find(({ length }) => length <= 2) ?? '';
  }

  labelResult(node: number): string | undefined {
    const result = node ? this.describe(this.tree.nodes.callId[node]).result : undefined;
    return result && `→ ${shorten(result, MAX_RESULT_LENGTH)}`;
  }

  labelDepth(depth: number): string {
    return `depth ${depth}`;
  }

  describeNode({ state: node }: TreeNode<number>): string {
    if (!node) return 'The top level of the program';
    const { name, args, result } = this.describe(this.tree.nodes.callId[node]);
    const named = args.map(({ name, text }) => `${name} = ${shorten(text, MAX_CARD_LENGTH)}`);
    return `${name}(${named.join(', ')})${result ? ` → ${shorten(result, MAX_CARD_LENGTH)}` : ''}`;
  }

  titleFigure(subject: string, step: number): string {
    return `${subject} at step ${formatInteger(step)}`;
  }

  /** Writes a call with the arguments that it began with. */
  formatCall(callId: number): string {
    const { name, args } = this.describe(callId);
    return `${name}(${args.map(({ name, text }) => (text.length > MAX_ARGUMENT_LENGTH ? name : text)).join(', ')})`;
  }

  private listVaryingArguments(node: number): string[] {
    const callId = this.tree.nodes.callId[node];
    const varying = this.findVarying(this.replayer.getFunction(callId).id);
    return this.describe(callId).args.flatMap(({ name, text }) =>
      varying.has(name) ? compact(text) : [],
    );
  }

  private findVarying(functionId: number): Set<string> {
    if (!this.varying.has(functionId)) {
      const { functionId: functionIds } = this.replayer.timeline.calls;
      const calls = [];
      for (
        let id = 0;
        calls.length < SAMPLES && (id = functionIds.indexOf(functionId, id + 1)) > 0;
      )
        calls.push(this.describe(id).args);
      const [first] = calls;
      const differing = calls.flatMap((args) =>
        args.filter(({ text }, at) => text !== first[at].text),
      );
      this.varying.set(functionId, new Set(differing.map(({ name }) => name)));
    }
    return this.varying.get(functionId)!;
  }

  private describe(callId: number): CallText {
    const { texts, replayer } = this;
    if (texts.size > MAX_CACHED) texts.clear();
    if (!texts.has(callId)) {
      const { calls, moments } = replayer.timeline;
      const { name, parameters } = replayer.getFunction(callId);
      const [start, end] = [calls.start[callId], calls.end[callId]];
      const args = this.formatAt(start, replayer.getArguments(callId))
        .map((text, at) => ({ name: parameters[at], text }))
        .filter(({ name }) => !isReceiver(name));
      const value = end ? replayer.getResult(end) : undefined;
      let result = value === undefined ? undefined : this.formatAt(end, [value])[0];
      if (end && moments.kind[end] === MomentKind.throw) result = 'error';
      texts.set(callId, { name, args, result });
    }
    return texts.get(callId)!;
  }

  /** Numbers and strings need no state, and replaying one is the slow part. */
  private formatAt(moment: number, values: Value[]): string[] {
    const { replayer } = this;
    const needsHeap = values.some((value) => typeof value === 'object' && value);
    const heap = needsHeap ? replayer.stateAt(moment).heap : new Map();
    return values.map((value) => formatValue(value, heap, replayer.recording.language));
  }
}
