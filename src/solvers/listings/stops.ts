import type { ListingLine, Tag } from './listing.ts';

const FUNCTION_HEAD = /^(?:function|def) (\w+)/;

/**
 * Says where a breakpoint on each line stops. In the main function that is the next line that makes
 * a step, as in a debugger. A helper makes no steps of its own, so it stops where its caller does.
 */
export function withStops(lines: ListingLine[]): ListingLine[] {
  const mainEnd = lines.findIndex(({ code }) => !code);
  const main = lines.slice(0, mainEnd);
  const result: ListingLine[] = main.map((line, index) => ({
    ...line,
    stopsAt: main.slice(index).find(({ tag }) => tag)?.tag,
  }));

  let stopsAt: Tag | undefined;
  for (const line of lines.slice(mainEnd)) {
    const helper = FUNCTION_HEAD.exec(line.code)?.[1];
    if (helper) stopsAt = result.find(({ code }) => code.includes(`${helper}(`))?.stopsAt;
    if (!line.code) stopsAt = undefined;
    result.push({ ...line, stopsAt });
  }
  return result;
}
