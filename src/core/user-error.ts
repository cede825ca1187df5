/** An error in a user's input. Its message is written for that user. The API exports it as `Refusal`. */
export class UserError extends Error {
  override name = 'Refusal';
}

const MAX_QUOTE_LENGTH = 24;

/** Quotes a user's text for a message: short, and on one line. */
export function quote(text: string): string {
  const shown = text.slice(0, MAX_QUOTE_LENGTH).replace(/[\p{C}\s]/gu, ' ');
  return `“${shown}${text.length > MAX_QUOTE_LENGTH ? '…' : ''}”`;
}

/** Runs an action, and returns a `UserError` instead of throwing it. */
export function resultOrError<T>(action: () => T): T | UserError {
  try {
    return action();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
