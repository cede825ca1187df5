import { tinykeys } from 'tinykeys';
import { COMMANDS, type Command } from '../../player/commands.ts';
import type { Session } from '../../player/session.svelte.ts';

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→' };

/** A command's keys as a keyboard shows them. Symbols that need Shift are listed once. */
export const keyLabels = ({ keys }: Command): string[] =>
  keys
    .filter((key) => !/^Shift\+\W/.test(key))
    .map((key) => ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key));

/** Whether the element with the focus has its own use for the key. */
function isTaken({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  const within = (selector: string) => target instanceof Element && !!target.closest(selector);
  if (defaultPrevented || document.querySelector('dialog')) return true;
  // A clicker has to work wherever the focus was left.
  if (key.startsWith('Page')) return false;
  if (within('input[type=range]:not([data-timeline])')) return key.length > 1;
  if (within('input:not([type=range], [type=checkbox]), select, textarea')) return true;
  return key === ' ' && within('button, input[type=checkbox]');
}

export function bindKeys(session: Session): () => void {
  const handlerOf = (command: Command) => (event: KeyboardEvent) => {
    const isCharacter = /^\S$/.test(event.key);
    if (isTaken(event) || (isCharacter && !session.settings.letterKeys)) return;
    const action = command.prepare(session);
    if (action || session.explorer) event.preventDefault();
    action?.();
  };
  const bindings = Object.values(COMMANDS).flatMap((command) =>
    command.keys.map((key) => [key, handlerOf(command)]),
  );
  return tinykeys(window, Object.fromEntries(bindings));
}

/** Keeps a click from moving the focus, which would take Space and the arrows away from playback. */
export function declineFocus(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}
