/** Input that Queenscope will not take. The message names the cause and is fit to show a user. */
export class UserError extends Error {
  override name = 'Refusal';
}

const LONGEST_QUOTE = 24;

/** Quotes a user's text for a message: short, and on one line. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/[\p{C}\s]/gu, ' ');
  return `“${shown}${text.length > LONGEST_QUOTE ? '…' : ''}”`;
}

/** The result, or the reason that it was refused. */
export function resultOrError<T>(action: () => T): T | UserError {
  try {
    return action();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
