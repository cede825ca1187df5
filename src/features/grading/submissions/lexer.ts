// A student's program may have syntax errors, so it is scanned with patterns and not parsed.

/** TypeScript has the comments, strings and imports of JavaScript, and C++ has those of C. */
export type Syntax = 'python' | 'javascript' | 'c' | 'java';

export function getSyntax(path: string): Syntax {
  if (/\.[mc]?[jt]s$/i.test(path)) return 'javascript';
  if (/\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp)$/i.test(path)) return 'c';
  return /\.java$/i.test(path) ? 'java' : 'python';
}

/** The closing quote is optional, so that an unfinished string is scanned only once. */
const ONE_LINE_STRING = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const C_COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const COMMENT_OR_STRING: Record<Syntax, RegExp> = {
  // An apostrophe inside a number only separates its digits.
  c: new RegExp(String.raw`${C_COMMENT}|(?!(?<=\d)')(?:${ONE_LINE_STRING})`, 'g'),
  java: new RegExp(String.raw`${C_COMMENT}|"{3}[^]*?(?:"{3}|$)|${ONE_LINE_STRING}`, 'g'),
  python: new RegExp(String.raw`#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${ONE_LINE_STRING}`, 'g'),
  // An escape outside a string is in a regular expression, where it may hide a slash or a quote.
  javascript: new RegExp(
    String.raw`\\.|${C_COMMENT}|\x60(?:\\[^]|[^\x60\\])*\x60?|${ONE_LINE_STRING}`,
    'g',
  ),
};

const isString = (token: string) => /^["'`]/.test(token);
const isComment = (token: string) => /^[#/]/.test(token);
const keepLineBreaks = (token: string) => token.replace(/[^\n]/g, '');

export const withoutComments = (text: string, syntax: Syntax): string =>
  text.replace(COMMENT_OR_STRING[syntax], (token) =>
    isComment(token) ? keepLineBreaks(token) : token,
  );

/**
 * Drops the comments and replaces each string with a pair of brackets. Every line keeps its number,
 * and a line inside a string is still seen to continue a statement.
 */
export const withoutLiterals = (text: string, syntax: Syntax): string =>
  text.replace(COMMENT_OR_STRING[syntax], (token) =>
    isString(token) ? `[${keepLineBreaks(token)}]` : keepLineBreaks(token),
  );

/** Returns what is between the quotes of each string. */
export const listStrings = (text: string, syntax: Syntax): string[] =>
  (text.match(COMMENT_OR_STRING[syntax]) ?? []).filter(isString).map((token) => token.slice(1, -1));

/** Replaces each comment, and the inside of each string, with spaces. Every offset stays the same. */
export const blankLiterals = (text: string, syntax: Syntax): string =>
  text.replace(COMMENT_OR_STRING[syntax], (token) =>
    token.replace(isString(token) ? /(?<!^)[^\n](?!$)/g : /[^\n]/g, ' '),
  );
