/** Input that Queenscope will not take. The message names the cause and is fit to show a user. */
export class Refusal extends Error {
  override name = 'Refusal';
}

const LONGEST_QUOTE = 24;

/** Quotes a user's text for a message: short, and on one line. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/[\p{C}\s]/gu, ' ');
  return `“${shown}${text.length > LONGEST_QUOTE ? '…' : ''}”`;
}

/** The result, or the reason that it was refused. */
export function orRefusal<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
