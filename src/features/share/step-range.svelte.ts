import { parseDigits } from '../../core/text/read-integer.ts';
import type { Span } from '../../core/tree/viewport.ts';
import { resultOrError, type UserError } from '../../core/user-error.ts';
import type { Explorer } from '../explore/explorer.svelte.ts';
import { readAnimationSpan } from './gif-frames.ts';

/** The first and the last step of a GIF or a series of pictures, as the user has typed them. */
export class StepRange {
  /** The range starts at the current step, or ends there if that is the last. */
  fromText: string;
  readonly span: Span | UserError;
  private typedTo = $state<string>();

  /** `name` begins the message about a range that is too long, as in "A GIF". */
  constructor(
    private readonly getExplorer: () => Explorer,
    private readonly defaultSteps: number,
    name: string,
  ) {
    const { snapshot, isAtLastStep, run } = $derived(getExplorer());
    this.fromText = $derived(
      String(Math.max(0, snapshot.step - (isAtLastStep ? defaultSteps : 0))),
    );
    this.span = $derived(
      resultOrError(() => readAnimationSpan(this.fromText, this.toText, run.lastKnownStep, name)),
    );
  }

  /** Until the user types a last step, it follows the first. */
  get toText(): string {
    const defaultTo = parseDigits(this.fromText) + this.defaultSteps;
    return this.typedTo ?? String(Math.min(defaultTo, this.getExplorer().lastKnownStep));
  }

  set toText(text: string) {
    this.typedTo = text;
  }
}
