import { locateLine, splitFiles } from './bundle.ts';

/** Returns "line 3", or "line 3 of rules.py" for a line that is not in the program's main file. */
export function nameLine(source: string, wholeTextLine: number): string {
  const { path, line } = locateLine(splitFiles(source), wholeTextLine);
  return `line ${line}${path && ` of ${path}`}`;
}
