import { on } from 'svelte/events';
import { actionOf } from '../commands.ts';
import type { Feature } from '../feature.ts';
import type { Session } from '../session.svelte.ts';
import { collectCommands, commandFor } from '../shortcuts.ts';

const TEXT_FIELD =
  'input:not([type=range], [type=checkbox], [type=file]), textarea, [contenteditable]';

/** True for the keys that a number field has no use for. They go to the shortcuts instead. */
export const leavesNumberField = ({ key }: KeyboardEvent): boolean =>
  /^(?: |ArrowLeft|ArrowRight|\p{L})$/u.test(key);

/** Whether a control that the keyboard has reached has its own use for a key. */
function usesKey(control: Element, key: string): boolean {
  const isSideways = key === 'ArrowLeft' || key === 'ArrowRight';
  if (control.matches('select')) return !isSideways;
  if (control.matches('[type=range]:not([data-timeline])')) return key.length > 1;
  if (control.matches('[role=group]'))
    return isSideways && control.scrollWidth > control.clientWidth;
  return key === ' ' && control.matches('button, summary, [type=checkbox], [type=file]');
}

export function bindKeys(session: Session, features: readonly Feature[]): void {
  const commands = Object.values(collectCommands(features)).flat();
  /** A control that has the focus only because it was clicked leaves the keys to the commands. */
  let clicked: HTMLElement | null = null;

  function isTaken(event: KeyboardEvent): boolean {
    const { target, key, defaultPrevented } = event;
    if (defaultPrevented || session.dialog) return true;
    // A clicker has to work wherever the focus was left.
    if (key.startsWith('Page') || !(target instanceof Element)) return false;
    if (target.matches('[type=number]')) return !leavesNumberField(event);
    return target.matches(TEXT_FIELD) || (target !== clicked && usesKey(target, key));
  }

  function press(event: KeyboardEvent): void {
    // Some controls decline the focus when clicked, and so never report losing it.
    if (event.key === 'Tab') clicked = null;
    const command = commandFor(event, commands);
    const isCharacter = /^\S$/.test(event.key);
    if (!command || isTaken(event) || (isCharacter && !session.settings.letterKeys)) return;
    const action = actionOf(session, command);
    if (!action && !session.model.blocksScrollKeys) return;
    event.preventDefault();
    // Otherwise releasing Space would also press the button that was last clicked.
    if (event.key === ' ') clicked?.blur();
    action?.();
  }

  function noteClick({ target }: PointerEvent): void {
    const element = target as Element;
    clicked =
      element.closest('label')?.control ?? element.closest('button, input, select, [tabindex]');
  }

  $effect(() => on(window, 'keydown', press));
  $effect(() => on(window, 'pointerdown', noteClick));
  $effect(() => on(window, 'focusout', ({ target }) => target === clicked && (clicked = null)));
}
