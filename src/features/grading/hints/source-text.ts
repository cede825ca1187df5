import { range } from 'd3-array';
import type { Recording } from '../recording/format.ts';
import type { Replayer } from '../recording/replayer.ts';
import type { FunctionInfo } from '../recording/state.ts';
import { nameLine } from '../submissions/line-names.ts';

const escapeRegExp = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Returns a pattern for a variable's name. Of `self.board` it takes `board`, which also fits `this.board`. */
export const patternFor = (variable: string): string =>
  `(?<![\\p{L}\\d_$])${escapeRegExp(variable.split('.').at(-1)!)}(?![\\p{L}\\d_$])`;

/** Returns a pattern for the length of a list, in any of the languages. */
export const lengthPatternFor = (variable: string): string =>
  String.raw`(?:len\([\w.]*${patternFor(variable)}\)|${patternFor(variable)}(?:\.|->)(?:length|size)\b(?:\(\))?)`;

export const matches = (text: string, pattern: string): boolean =>
  new RegExp(pattern, 'u').test(text);

/** A program's lines without their comments. A recording shows what is written to, but only the text shows what is read. */
export class SourceText {
  readonly lines: string[];

  /** The lines of the recursive functions and their helpers, which leaves out the code that sets a search up. */
  readonly searchLines: Set<number>;
  private readonly recording: Recording;

  constructor({ recording, timeline: { functions, recursive, leadsToRecursion } }: Replayer) {
    this.recording = recording;
    const comment = recording.language === 'python' ? /(^|\s)#.*/ : /(^|\s)\/\/.*/;
    this.lines = recording.source.split('\n').map((line) => line.replace(comment, ''));
    this.searchLines = new Set(
      functions
        .filter(({ id }) => recursive.has(id) || !leadsToRecursion.has(id))
        .flatMap((info) => this.listLines(info)),
    );
  }

  getLine(line: number): string {
    return this.lines[line - 1] ?? '';
  }

  getBody(info: FunctionInfo): string[] {
    return this.listLines(info).map((line) => this.getLine(line));
  }

  private listLines({ firstLine, lastLine }: FunctionInfo): number[] {
    return range(firstLine, Math.min(lastLine, this.lines.length) + 1);
  }

  nameLine(line: number): string {
    return nameLine(this.recording.source, line);
  }
}
