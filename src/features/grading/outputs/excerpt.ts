import { bisectRight } from 'd3-array';

/**
 * A text that is made of parts of another text. It can map its own line numbers back to the
 * source's.
 */
export class Excerpt {
  private readonly parts: string[] = [];
  /** For each part, its first line here and its first line in the source. */
  private readonly lines: number[] = [];
  private readonly sourceLines: number[] = [];
  private lineCount = 0;

  /** A blank line follows each part, since the parts were not neighbours in the source. */
  add(part: string, sourceLine: number): void {
    this.parts.push(part);
    this.lines.push(this.lineCount + 1);
    this.sourceLines.push(sourceLine);
    this.lineCount += 2;
    for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) this.lineCount++;
  }

  text(): string {
    return this.parts.join('\n\n');
  }

  readonly sourceLine = (line: number): number => {
    const part = bisectRight(this.lines, line) - 1;
    return part < 0 ? line : this.sourceLines[part] + line - this.lines[part];
  };
}

/** Calls `visit` for each line that is not empty, without building a list of the lines. */
export function forEachLine(
  text: string,
  visit: (start: number, end: number, line: number) => void,
): void {
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) visit(start, end, line);
    start = end + 1;
  }
}
