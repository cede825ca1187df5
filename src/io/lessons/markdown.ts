import { Marked, type MarkedToken } from 'marked';

const never = () => undefined;

/** Tags stay text, and only a line that starts with "#" is a heading. */
const marked = new Marked({
  tokenizer: { html: never, tag: never, lheading: never, def: never, table: never },
});

export type Token = MarkedToken;

export const tokensOf = (markdown: string): Token[] => marked.lexer(markdown) as Token[];

/** The tokens inside one, at every depth and in order. */
export function* within(tokens: readonly Token[]): Generator<Token> {
  for (const token of tokens) {
    yield token;
    yield* within(partsOf(token));
  }
}

export const partsOf = (token: Token): Token[] =>
  (token.type === 'list' ? token.items : 'tokens' in token ? (token.tokens ?? []) : []) as Token[];
