import { range } from 'd3-array';
import type { StepKind } from '../../core/drawing/palette.ts';
import { cross } from '../../core/drawing/pen.ts';
import type { LegendEntry } from '../../core/drawing/symbols.ts';
import { hasMove } from '../../core/events.ts';
import { Presenter } from '../../core/presenter.ts';
import type { Move } from '../../core/search.ts';
import { replayLoop, type CallRow } from '../../core/stack/call-rows.ts';
import { capitalise, formatInteger, formatList, plural } from '../../core/text/format.ts';
import type { Frame, Snapshot } from '../../core/trace/snapshot.ts';
import { highlightEntry } from '../items/draw-cells.ts';
import type { Assignment } from './assignment.ts';
import { countValues, hasValue, UNSET, type CspEvent, type Pruning } from './solver.ts';
import type { Nouns } from './strategies.ts';

/** A sentence names this many variables, and counts any more. */
const MAX_NAMED = 4;

/** What the picture shows at one step. */
export interface Scene {
  values: readonly number[];
  domains: readonly number[];
  /** The variable and the value that the step is about. The value may be `UNSET`. */
  focus?: Move;
  stepKind?: StepKind;
  /** The neighbour that already has the value, or whose domain has become empty. */
  culprit?: number;
  /** The variables that have just lost the value. */
  removed: readonly number[];
}

/** Puts a search of a constraint problem into words. A subclass names the variables and values, and draws them. */
export abstract class ConstraintPresenter extends Presenter<Assignment, CspEvent> {
  protected readonly csp = this.space.start.csp;
  protected readonly looksAhead = this.space.start.method.propagation !== 'none';
  protected abstract readonly nouns: Nouns;

  protected abstract nameVariable(variable: number): string;
  /** Says why two variables cannot both have a value, as in "its neighbour NT is red". */
  protected abstract describeConflict(move: Move, other: number): string;

  describeStep(event: CspEvent, state: Assignment): string {
    // A name such as r1c3 keeps its small letter at the start of a sentence.
    return this.describeEvent(event, state).replace(
      new RegExp(`^${this.nouns.variable} `),
      capitalise,
    );
  }

  private describeEvent(event: CspEvent, state: Assignment): string {
    const { variable: noun, value: valueNoun } = this.nouns;
    if (event.type === 'solution')
      return `Solution ${formatInteger(event.number!)}: every ${noun} has a ${valueNoun}, and no rule is broken.`;
    if (event.type === 'settle')
      return `No ${noun} with one option shares it with a neighbour any more, so the search goes on.`;
    const move: Move = [event.variable, event.value];
    const [name, value] = [this.nameVariable(event.variable), this.nameValue(move)];
    if (event.type === 'check')
      return event.safe
        ? `${name} can be ${value}: nothing rules that out.`
        : `${name} cannot be ${value}, because ${this.describeConflict(move, event.conflict!)}.`;
    if (event.type === 'place')
      return `${this.describeChoiceOfVariable(event.variable, state.parent!)}Set ${name} to ${value}.`;
    if (event.type !== 'backtrack') return this.describePruning(event);
    const reason = {
      solution: 'That solution is recorded',
      emptied: `That left a ${noun} with no option`,
      exhausted: `Everything after setting ${name} to ${value} has been tried`,
    }[event.cause];
    const hasMore = range(event.value + 1, this.csp.valueCount).some(
      (other) => !this.looksAhead || hasValue(state.domains[event.variable], other),
    );
    const restoring = this.looksAhead ? ' and restore the options' : '';
    return `${reason}, so clear ${name}${restoring}. ${hasMore ? `Its loop goes on with the next ${valueNoun}.` : `It has no other ${valueNoun} to try, so this call returns.`}`;
  }

  private describeChoiceOfVariable(variable: number, { method, domains }: Assignment): string {
    return method.takesFewest
      ? `${this.nameVariable(variable)} has ${plural(countValues(domains[variable]), 'option')}, and no ${this.nouns.variable} has fewer. `
      : '';
  }

  private describePruning({ type, variable, value, removed, emptied }: Pruning): string {
    const [name, valueName] = [this.nameVariable(variable), this.nameValue([variable, value])];
    if (!removed.length)
      return `No open neighbour of ${name} has the option ${valueName}, so nothing is removed.`;
    const names = removed.map((other) => this.nameVariable(other));
    const losers = names.length > MAX_NAMED ? `${names.length} neighbours` : formatList(names);
    const cause =
      type === 'prune' ? `${name} is ${valueName}` : `${name} can only be ${valueName} now`;
    const deadEnd = emptied === null ? '' : ` That leaves ${this.nameVariable(emptied)} with none.`;
    return `${cause}, so ${losers} ${names.length > 1 ? 'lose' : 'loses'} that option.${deadEnd}`;
  }

  override headline(event: CspEvent): string {
    if (event.type === 'settle') return 'Consistent';
    return 'emptied' in event && event.emptied !== null
      ? `${capitalise(event.type)}: no option left`
      : super.headline(event);
  }

  describeMove(move: Move): string {
    return `${this.nameValue(move)} for ${this.nameVariable(move[0])}`;
  }

  override askForMove(variable: number): string {
    return `Which ${this.nouns.value} does ${this.nameVariable(variable)} get next?`;
  }

  override labelNode({ move, method }: Assignment): string {
    if (!move) return 'start';
    // In a fixed order, the label beside the level names the variable.
    return `${method.takesFewest ? `${this.labelVariable(move[0])}=` : ''}${this.labelMove(move)}`;
  }

  override labelNodeBriefly({ move }: Assignment): string {
    return move ? this.labelMove(move) : 'start';
  }

  override labelDepth(depth: number, variableOrder: readonly number[] | undefined): string {
    const variable = variableOrder?.[depth - 1];
    return variable === undefined || this.space.start.method.takesFewest
      ? `depth ${depth}`
      : this.labelVariable(variable);
  }

  protected labelVariable(variable: number): string {
    return this.nameVariable(variable);
  }

  override describeFrame(frame: Frame<Assignment, CspEvent>): CallRow<Assignment> {
    const { node, call } = frame;
    const row = { call: this.formatCall(node), isOpen: true, position: '' };
    const first = call.own.find(hasMove);
    if (!first)
      return { ...row, task: node.state.values.includes(UNSET) ? 'no option' : 'complete' };
    const [variable] = this.space.moveOf(first as CspEvent);
    const slots = range(this.csp.valueCount).map((value) =>
      !this.looksAhead
        ? 'untried'
        : hasValue(node.state.domains[variable], value)
          ? 'candidate'
          : 'excluded',
    );
    const loop = replayLoop(frame, this.space, slots);
    return {
      ...row,
      loop,
      task: this.labelVariable(variable),
      position: loop.value === undefined ? '' : `, at ${this.nameValue([variable, loop.value])}`,
    };
  }

  protected createScene(
    { step, event, state, node }: Snapshot<Assignment, CspEvent>,
    asked: Move | undefined,
  ): Scene {
    // The steps after a move take its options away one by one.
    const isPropagating = this.looksAhead && step < (node.callStart ?? node.end);
    const domains = isPropagating ? state.findDomainsAfter(step - node.start) : state.domains;
    const scene = { values: state.values, domains, removed: [] };
    if (asked) return { ...scene, focus: asked, stepKind: 'checking' };
    if (!event || !('variable' in event))
      return { ...scene, stepKind: event?.type === 'solution' ? 'solution' : undefined };
    return {
      ...scene,
      focus: [event.variable, event.value],
      stepKind: 'removed' in event ? 'checking' : this.stepKindOf(event),
      culprit:
        ('removed' in event ? event.emptied : 'conflict' in event ? event.conflict : undefined) ??
        undefined,
      removed: 'removed' in event ? event.removed : [],
    };
  }

  override stateLegend({ event }: Snapshot<Assignment, CspEvent>): LegendEntry[] {
    if (!event || event.type === 'settle') return [];
    if ('removed' in event)
      return [
        {
          label: 'option removed',
          colour: 'rejected',
          path: (path, x, y) => cross(path, x, y, 3.5),
        },
        ...(event.emptied === null ? [] : [highlightEntry('no option left', 'rejected')]),
      ];
    const kind = this.stepKindOf(event);
    return [
      highlightEntry(
        {
          checking: 'allowed',
          rejected: 'conflict',
          placed: 'just set',
          undone: 'just cleared',
          solution: 'solution',
        }[kind],
        kind,
      ),
    ];
  }
}
