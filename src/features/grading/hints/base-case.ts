import type { FunctionInfo } from '../recording/state.ts';
import { isSameValue } from '../recording/values.ts';
import { isAppend, type SearchHistory } from './history.ts';
import { lengthPatternFor, matches, patternFor, type SourceText } from './source-text.ts';

/** A parameter that grows or shrinks by one at each level, and so tells the depth. */
export interface DepthParameter {
  index: number;
  name: string;
  isGrowing: boolean;
}

function findDepthParameters(
  info: FunctionInfo,
  { calls }: SearchHistory,
  body: string[],
): DepthParameter[] {
  const pairs = calls
    .flatMap((call) => call.children.map((child) => ({ call, child })))
    .filter(({ call, child }) => call.function === info && child.function === info);
  return info.parameters.flatMap((name, index) => {
    const [step, ...others] = new Set(
      pairs.map(({ call, child }) => child.sizes[index]! - call.sizes[index]!),
    );
    // The size of a shared collection says nothing about the depth.
    const isShared = pairs.every(({ call, child }) =>
      isSameValue(call.args[index], child.args[index]),
    );
    // In a short run, a position may go up by one at each level by chance.
    const isNumber = typeof pairs[0]?.call.args[index] === 'number';
    const isByChance =
      isNumber && !matches(body.join(), String.raw`${patternFor(name)}\s*[-+]\s*1\b`);
    return Math.abs(step) === 1 && !others.length && !isShared && !isByChance
      ? { index, name, isGrowing: step > 0 }
      : [];
  });
}

/** Reads what the base case of one recursive function tests. */
export class BaseCase {
  readonly depthParameters: DepthParameter[];
  private readonly body: string[];

  constructor(
    private readonly info: FunctionInfo,
    private readonly history: SearchHistory,
    source: SourceText,
  ) {
    this.body = source.getBody(info);
    this.depthParameters = findDepthParameters(info, history, this.body);
  }

  /** True if it compares the length of a list with a fixed target. */
  comparesLengthOf(variable: string): boolean {
    return this.findTests(lengthPatternFor(variable)).some(
      (line) => !this.depthParameters.some(({ name }) => matches(line, patternFor(name))),
    );
  }

  /** True if it waits for an answer of full length. A walk that visits each place once has no such test. */
  get waitsForFullDepth(): boolean {
    const testsParameter = this.depthParameters.some(({ name, isGrowing }) => {
      const pattern = patternFor(name);
      // For a depth that grows, a comparison with 0 only singles out the root.
      const isForRoot = (line: string) =>
        isGrowing && matches(line, String.raw`${pattern}\s*===?\s*0|(?:\bnot |!)${pattern}`);
      return !this.findTests(`(?:${lengthPatternFor(name)}|${pattern})`).every(isForRoot);
    });
    const lists = this.history.changes
      .filter((change) => change.child && change.call.function === this.info && isAppend(change))
      .map(({ name }) => name.variable);
    return testsParameter || [...new Set(lists)].some((list) => this.comparesLengthOf(list));
  }

  /** Returns the `if` lines that compare an operand. A bare `>` often keeps a maximum, so it needs a `return`. */
  private findTests(operand: string): string[] {
    return this.body.filter((line, at) => {
      const returns = /\breturn\b/.test(line + this.body[at + 1]);
      const comparison = `(?:===?|[<>]=${returns ? '|>' : ''})`;
      const forms = [
        String.raw`${operand}\s*(?:[-+]\s*\d+\s*)?${comparison}`,
        String.raw`(?:===?|[<>]=)\s*${operand}(?!\s*\[)`,
        String.raw`(?:\bnot |!)${operand}\s*[):]`,
      ];
      return /\bif\b/.test(line) && matches(line, forms.join('|'));
    });
  }
}
