import {
  Lexer,
  Marked,
  type MarkedToken,
  type Token as AnyToken,
  type TokenizerExtension,
} from 'marked';

/** Marked skips a rule whose tokenizer returns undefined. */
const disabled = () => undefined;

/**
 * Quotations and lists that are nested this deeply stay plain text, since each level is a recursive
 * call.
 */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){20}/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };

/** Returning false passes the text to Marked's own rule, and undefined skips the rule. */
const skipIfTooDeep = (text: string) => (TOO_DEEP.test(text) ? undefined : false);

const textToken = (text: string) => ({ type: 'text', raw: text, text });

const ENDS_WITH_OPERAND = /[\p{N}\p{sc=Latin}\p{sc=Greek})\]]!?$/u;

/** A star straight after a number, a name or a bracket multiplies, as in 2*3*4, and opens no emphasis. */
const multiplication: TokenizerExtension = {
  name: 'multiplication',
  level: 'inline',
  tokenizer(source, before) {
    const [stars] = /^\*+/.exec(source) ?? [];
    const followsOperand = stars && ENDS_WITH_OPERAND.test(before.at(-1)?.raw.slice(-2) ?? '');
    return followsOperand ? textToken(stars) : undefined;
  },
};

const MAX_INLINE_DEPTH = 8;
const MAX_DELIMITERS = 400;

/**
 * Marked recurses for each level of emphasis, and scans the rest of a paragraph for each delimiter.
 * Text that would overflow the stack or take quadratic time therefore stays plain.
 */
class BoundedLexer extends Lexer {
  private depth = 0;

  override inlineTokens(source: string, tokens: AnyToken[] = []): AnyToken[] {
    const delimiters = source.match(/[*_~[]/g)?.length ?? 0;
    if (this.depth >= MAX_INLINE_DEPTH || delimiters > MAX_DELIMITERS) {
      tokens.push(textToken(source));
      return tokens;
    }
    this.depth++;
    super.inlineTokens(source, tokens);
    this.depth--;
    return tokens;
  }
}

/** HTML tags stay plain text, and only a line that starts with "#" is a heading. */
const marked = new Marked({
  extensions: [multiplication],
  tokenizer: {
    html: disabled,
    tag: disabled,
    lheading: disabled,
    table: disabled,
    blockquote: skipIfTooDeep,
    list: skipIfTooDeep,
    def: disabled,
  },
});

export const decodeEntities = (text: string): string =>
  text.replace(/&(amp|lt|gt|quot|nbsp);/g, (_, name) => ENTITIES[name]);

export type Token = MarkedToken;

export const lexMarkdown = (markdown: string): Token[] =>
  new BoundedLexer(marked.defaults).lex(markdown) as Token[];

/** Yields the tokens and all their descendants, in document order. */
export function* walkTokens(tokens: readonly Token[]): Generator<Token> {
  for (const token of tokens) {
    yield token;
    yield* walkTokens(childTokens(token));
  }
}

export const childTokens = (token: Token): Token[] =>
  (token.type === 'list' ? token.items : 'tokens' in token ? (token.tokens ?? []) : []) as Token[];
