import { isKnown, NOTHINGS } from './symbols.ts';
import { tokensOf } from './tokens.ts';

// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;?]*[a-z]/gi;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]/gu;
/** Spreadsheets and NumPy may save 1 as "1.000e+00". */
const EXPONENT = /\b\d(\.\d{1,20})?e\+0[01]\b/gi;
/** NumPy prints a number in a list as "np.int64(3)". */
const NUMPY_SCALAR = /\bnp\.\w{1,12}\(([^()]{1,12})\)/g;

/** A number small enough to be a column. */
const SMALL_NUMBER = /^(-?[1-9]\d?|0)(\.0*)?$/;

export const INNERMOST_BRACKETS = /[[({][^[\](){}]*[\])}]/g;

/** One spelling for each thing that has several. */
const plain = (text: string) =>
  text
    .replace(COLOUR_CODE, '')
    .normalize('NFKC')
    .replace(UNSEEN, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[│┃║]/g, '|')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/−/g, '-')
    .replace(/→/g, '->')
    .replace(EXPONENT, (number) => String(Number(number)))
    .replace(NUMPY_SCALAR, '$1');

/** Whether the lines inside a pair of brackets are one list, and not the rows of a grid. */
function isWrapped(list: string, isNested: boolean): boolean {
  if (/^\{\s*"\w+":/.test(list)) return true;
  const lines = list.split('\n').map(tokensOf);
  const tokens = lines.flat();
  if (!tokens.every((token) => isKnown(token.replace(/(?<=\d)\.0*$/, ''))))
    return tokens.every((token) => SMALL_NUMBER.test(token) || NOTHINGS.includes(token));
  const n = Math.sqrt(tokens.length);
  return lines.some(({ length }) => length && length !== n) && (isNested || Number.isInteger(n));
}

/** Node, NumPy and JSON wrap long lists. The line ends move behind the list, to keep the count. */
const unwrap = (text: string) =>
  text.replace(INNERMOST_BRACKETS, (list: string, at: number) => {
    if (!list.includes('\n')) return list;
    const isNested = /[[\]],?$/.test(text.slice(Math.max(0, at - 80), at).trimEnd());
    return isWrapped(list, isNested) ? list.replaceAll('\n', ' ') + list.replace(/.+/g, '') : list;
  });

/** The lines of a text, without colours, unusual spellings or wrapping. */
export const linesOf = (text: string): string[] => unwrap(plain(text)).split('\n');
