// Many lab manuals were written for Turbo C. This turns their idioms into standard C and C++.
import { blankLiterals } from '../../submissions/lexer.ts';
import type { CLanguage } from './parse.ts';

/** Replaces each match that is outside comments and strings. */
export function replaceInCode(
  text: string,
  pattern: RegExp,
  replace: (match: string, offset: number) => string,
): string {
  let [result, done] = ['', 0];
  for (const { 0: match, index } of blankLiterals(text, 'c').matchAll(pattern)) {
    result += text.slice(done, index) + replace(text.slice(index, index + match.length), index);
    done = index + match.length;
  }
  return result + text.slice(done);
}

/** Returns the number of braces that are open at an offset. */
const getDepth = (code: string, offset: number) =>
  code.slice(0, offset).split('{').length - code.slice(0, offset).split('}').length;

function withIntMain(text: string): string {
  const code = blankLiterals(text, 'c');
  const main = /\bvoid(?=\s+main\s*\([^()]*\)\s*\{)/.exec(code);
  if (!main || getDepth(code, main.index)) return text;
  const braces = [...code.matchAll(/\}/g)].map(({ index }) => index);
  const end = braces.find((at) => at > main.index && !getDepth(code, at + 1)) ?? code.length;
  const body = replaceInCode(
    text.slice(main.index + 'void'.length, end),
    /\breturn(?=\s*;)/g,
    () => 'return 0',
  );
  return `${text.slice(0, main.index)}int ${body}${text.slice(end)}`;
}

/** In old C, a function with no type returns an `int`. C++ compilers allow that for `main`. */
function withoutImplicitInt(text: string, language: CLanguage): string {
  const code = blankLiterals(text, 'c');
  const untyped = /(?<=(?:^|[;}]|#.*\n)\s*)\b\w+(?=\s*\([^(){};]*\)\s*\{)/g;
  return replaceInCode(text, untyped, (name, offset) =>
    (language === 'c' || name === 'main') && !getDepth(code, offset) ? `int ${name}` : name,
  );
}

/** A call such as `getch();` only keeps a window open, and must not use up any input. */
function withoutPauses(text: string, source: string): string {
  const calls = /(?<=(?:[;{})]|\belse)\s*)\b(_?getche?|clrscr) *\( *\)(?=\s*;)/g;
  return replaceInCode(text, calls, (call) =>
    new RegExp(String.raw`\b${/\w+/.exec(call)![0]}\s*\(\s*(void)?\s*\)\s*\{`).test(source)
      ? call
      : '(void)0',
  );
}

/** `source` is the whole program. Every line keeps its number. */
export function modernise(text: string, source: string, language: CLanguage): string {
  // The recorder needs the address of each variable, which a `register` variable lacks.
  const plain = replaceInCode(
    text,
    /\bregister(?= +(int|char|long|short|unsigned|float|double|bool)\b)/g,
    (word) => ' '.repeat(word.length),
  );
  return withoutPauses(withoutImplicitInt(withIntMain(plain), language), source);
}
