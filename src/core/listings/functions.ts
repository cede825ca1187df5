import type { ListingLine } from './listing.ts';

/** A head that ends in a semicolon is a C++ prototype, which has no body. */
const FUNCTION_HEAD = /^ *(?:static )?(?:function|def|void|bool|boolean) (\w+)\(.*[^;]$/;

/** Each function's name and lines, the main function first. Java's and C++'s `main` is left out. */
export const functionsOf = (lines: readonly ListingLine[]) =>
  lines.flatMap(({ code }, start) => {
    const name = FUNCTION_HEAD.exec(code)?.[1];
    if (!name) return [];
    const end = lines.findIndex((line, index) => index > start && !line.code);
    return { name, lines: lines.slice(start, end) };
  });
