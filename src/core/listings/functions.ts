import type { ListingLine } from './listing.ts';

/** Matches a function's first line. A C++ prototype ends in a semicolon, and does not match. */
const FUNCTION_HEAD = /^ *(?:static )?(?:function|def|void|bool|boolean) (\w+)\(.*[^;]$/;

/** Returns each function's name and lines, recursive function first. Java's and C++'s `main` is left out. */
export const findFunctions = (lines: readonly ListingLine[]) =>
  lines.flatMap(({ code }, start) => {
    const name = FUNCTION_HEAD.exec(code)?.[1];
    if (!name) return [];
    const end = lines.findIndex((line, index) => index > start && !line.code);
    return { name, lines: lines.slice(start, end) };
  });
