import type { TraceStep } from '../../core/events.ts';
import { Problem } from '../../core/problem.ts';
import type { Search } from '../../core/search.ts';
import type { StateSpace } from '../../core/state-space.ts';
import { Assignment } from './assignment.ts';
import { findStartDomains, UNSET, type Choice, type Csp, type CspEvent } from './solver.ts';
import { METHODS } from './strategies.ts';

/** Nearly all the events of a long search have one of these types, so they get a hash that is quick to compute. */
const QUICK_HASHES: Record<string, number> = { check: 1, place: 2, backtrack: 3 };

/** A problem in which neighbours must have different values. */
export abstract class ConstraintProblem extends Problem<Assignment, CspEvent> {
  override readonly hasLongInput = true;
  /** The name of the field that has a solution's values. */
  protected abstract readonly answerName: string;

  protected abstract createCsp(search: Search): Csp;
  /** Returns a value as a solution lists it. It may be `UNSET`. */
  protected abstract writeValue(value: number): string | number;

  createSpace(search: Search): StateSpace<Assignment, CspEvent> {
    const csp = this.createCsp(search);
    const method = METHODS[search.strategy];
    return {
      start: new Assignment(csp, method),
      branching: csp.valueCount,
      height: csp.given.filter((value) => value === UNSET).length,
      answerName: this.answerName,
      moveOf: ({ variable, value }: CspEvent & Choice) => [variable, value],
      apply: (state, move) => new Assignment(csp, method, state, move),
      answerOf: ({ values }) => values.map(this.writeValue),
      prunes: (event, [variable, value]) =>
        'removed' in event && event.value === value && event.removed.includes(variable),
      isProvedUnsolvable: () =>
        findStartDomains(csp).some((domain, at) => !domain && csp.given[at] === UNSET),
      hashEvent(event) {
        const {
          type,
          variable,
          value,
          conflict = -1,
        } = event as CspEvent & Choice & { conflict?: number };
        return (
          QUICK_HASHES[type] &&
          (((conflict + 1) * 128 + variable) * 16 + value) * 4 + QUICK_HASHES[type]
        );
      },
    };
  }

  override toPublicEvent(step: TraceStep<CspEvent>, withFacts = false): TraceStep {
    const event: TraceStep & { cause?: string } = super.toPublicEvent(step, withFacts);
    if (!withFacts) delete event.cause;
    return event;
  }
}
