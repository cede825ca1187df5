import { lexMarkdown, type Token } from './markdown.ts';

/** The text of a lesson's slide, as Markdown tokens. */
export interface Caption {
  shown: Token[];
  /** The answer is hidden until the reader asks for it. */
  answer: Token[];
}

/**
 * This matches a block that starts with "Answer:" or "Answer.", even in a quotation, a list or
 * bold.
 */
const ANSWER = /^[\s>*_-]*answer[*_]*\s*[:.]/i;
/** Inside a block only the colon counts, since a wrapped sentence may end with the word "answer". */
const BEFORE_ANSWER_LINE = /\n(?=[ \t>*_-]*answer[*_]*[ \t]*:)/i;

const isProse = ({ type }: Token) => ['paragraph', 'blockquote', 'list'].includes(type);
const startsAnswer = (token: Token | undefined) =>
  !!token && isProse(token) && ANSWER.test(token.raw);

/** Markdown joins a line to the one above it, but an answer must be a block of its own to be hidden. */
function splitAtAnswers(token: Token): Token[] {
  const parts = isProse(token) ? token.raw.split(BEFORE_ANSWER_LINE) : [];
  return parts.length > 1 ? parts.flatMap((part) => lexMarkdown(part.trimStart())) : [token];
}

/**
 * Splits Markdown texts into what is shown and the hidden answer. An answer in a quotation ends
 * with the quotation. Any other answer runs to the end of its text, to a heading, or to the next
 * question, which is the block just before the next answer.
 */
export function parseCaption(...texts: string[]): Caption {
  const caption: Caption = { shown: [], answer: [] };
  for (const text of texts) {
    const blocks = lexMarkdown(text)
      .flatMap(splitAtAnswers)
      .filter(({ type }) => type !== 'space');
    // This is the first block of the answer that is being read, or undefined outside an answer.
    let answerStart: Token | undefined;
    for (const [index, block] of blocks.entries()) {
      const endsQuotation = answerStart?.type === 'blockquote' && block.type !== 'blockquote';
      if (startsAnswer(block)) answerStart = block;
      else if (endsQuotation || block.type === 'heading' || startsAnswer(blocks[index + 1]))
        answerStart = undefined;
      caption[answerStart ? 'answer' : 'shown'].push(block);
    }
  }
  return caption;
}
