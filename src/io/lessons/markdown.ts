import { Marked, type MarkedToken } from 'marked';

const never = () => undefined;

/** Quotations and lists that lie deeper than this stay text, since each level is a recursive call. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){20}/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };

/** False hands the text on to Marked's own rule. */
const unlessDeep = (text: string) => (TOO_DEEP.test(text) ? undefined : false);

/** Tags stay text, and only a line that starts with "#" is a heading. */
const marked = new Marked({
  tokenizer: {
    html: never,
    tag: never,
    lheading: never,
    table: never,
    blockquote: unlessDeep,
    list: unlessDeep,
    def: never,
  },
});

export const withoutEntities = (text: string): string =>
  text.replace(/&(amp|lt|gt|quot|nbsp);/g, (_, name) => ENTITIES[name]);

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
