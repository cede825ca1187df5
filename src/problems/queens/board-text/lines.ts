import { isKnownSymbol, NULL_WORDS } from './symbols.ts';
import { tokenize } from './tokens.ts';

// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;?]*[a-z]/gi;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]/gu;
/** Spreadsheets and NumPy may save 1 as "1.000e+00". */
const EXPONENT = /\b\d(\.\d{1,20})?e\+0[01]\b/gi;
/** NumPy prints a number in a list as "np.int64(3)". */
const NUMPY_SCALAR = /\bnp\.\w{1,12}\(([^()]{1,12})\)/g;

/** Matches a number that is small enough to be a column. */
const SMALL_NUMBER = /^(-?[1-9]\d?|0)(\.0*)?$/;

export const INNERMOST_BRACKETS = /[[({][^[\](){}]*[\])}]/g;

/** Removes terminal colours and invisible characters, and gives each symbol a single spelling. */
const normalize = (text: string) =>
  text
    .replace(COLOUR_CODE, '')
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[│┃║]/g, '|')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/−/g, '-')
    .replace(/→/g, '->')
    .replace(EXPONENT, (number) => String(Number(number)))
    .replace(NUMPY_SCALAR, '$1');

/** True if the lines inside a pair of brackets are one long list, and not the rows of a grid. */
function isWrappedList(list: string, isNested: boolean): boolean {
  if (/^\{\s*"\w+":/.test(list)) return true;
  const lines = list.split('\n').map(tokenize);
  const tokens = lines.flat();
  if (!tokens.every((token) => isKnownSymbol(token.replace(/(?<=\d)\.0*$/, ''))))
    return tokens.every((token) => SMALL_NUMBER.test(token) || NULL_WORDS.includes(token));
  const n = Math.sqrt(tokens.length);
  return lines.some(({ length }) => length && length !== n) && (isNested || Number.isInteger(n));
}

/**
 * Joins each list that Node, NumPy or JSON has wrapped over several lines. The line breaks move to
 * the end of the list, so that later lines keep their numbers.
 */
const joinWrappedLists = (text: string) =>
  text.replace(INNERMOST_BRACKETS, (list: string, at: number) => {
    if (!list.includes('\n')) return list;
    // The list is inside another if a bracket comes just before it. Looking back only a little
    // keeps this fast.
    const isNested = /[[\]],?$/.test(text.slice(Math.max(0, at - 80), at).trimEnd());
    return isWrappedList(list, isNested)
      ? list.replaceAll('\n', ' ') + list.replace(/.+/g, '')
      : list;
  });

/** Splits a text into lines, after normalising its characters and joining its wrapped lists. */
export const splitIntoLines = (text: string): string[] =>
  joinWrappedLists(normalize(text)).split('\n');
