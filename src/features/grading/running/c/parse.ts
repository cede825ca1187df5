import C_GRAMMAR from 'tree-sitter-c/tree-sitter-c.wasm?url&inline';
import CPP_GRAMMAR from 'tree-sitter-cpp/tree-sitter-cpp.wasm?url&inline';
import { Language, Parser, type Tree } from 'web-tree-sitter';
import RUNTIME from 'web-tree-sitter/web-tree-sitter.wasm?url&inline';

export type CLanguage = 'c' | 'cpp';

const parsers: Partial<Record<CLanguage, Promise<Parser>>> = {};
let started: Promise<void> | undefined;

const decodeDataUrl = (url: string) =>
  Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (character) => character.charCodeAt(0));

async function createParser(language: CLanguage): Promise<Parser> {
  await (started ??= Parser.init({
    wasmBinary: decodeDataUrl(RUNTIME).buffer,
    locateFile: String,
  }));
  const grammar = await Language.load(decodeDataUrl(language === 'c' ? C_GRAMMAR : CPP_GRAMMAR));
  return new Parser().setLanguage(grammar);
}

/** The caller must `delete` the tree, because it is in WebAssembly's memory. */
export async function parse(text: string, language: CLanguage): Promise<Tree> {
  const parser = await (parsers[language] ??= createParser(language));
  // The grammar does not know the explicit `this` parameter, which recursive lambdas have in C++23.
  return parser.parse(text.replace(/\bthis(?= +(const +)?auto\b)/g, '    '))!;
}
