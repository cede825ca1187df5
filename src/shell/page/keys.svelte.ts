import { on } from 'svelte/events';
import { getAction } from '../commands.ts';
import type { Feature } from '../feature.ts';
import type { Session } from '../session.svelte.ts';
import { collectCommands, findCommand } from '../shortcuts.ts';

const TEXT_FIELD =
  'input:not([type=range], [type=checkbox], [type=file]), textarea, [contenteditable]';

/** True for the keys that a number field has no use for. They go to the shortcuts instead. */
export const isShortcutInNumberField = ({ key }: KeyboardEvent): boolean =>
  /^(?: |ArrowLeft|ArrowRight|\p{L})$/u.test(key);

/** True if a control with the keyboard focus needs the key for itself. */
function usesKey(control: Element, key: string): boolean {
  const isSideways = key === 'ArrowLeft' || key === 'ArrowRight';
  if (control.matches('select')) return !isSideways;
  // A slider uses the named keys, such as the arrows, Home and End.
  if (control.matches('[type=range]:not([data-timeline])')) return key.length > 1;
  if (control.matches('[role=group]'))
    return isSideways && control.scrollWidth > control.clientWidth;
  return key === ' ' && control.matches('button, summary, [type=checkbox], [type=file]');
}

/** Runs the commands of the shell and the features when their keys are pressed. */
export function bindKeys(session: Session, features: readonly Feature[]): void {
  const commands = Object.values(collectCommands(features)).flat();
  /**
   * The control that was last clicked. It has the focus, but shortcuts still take priority over it.
   */
  let clicked: HTMLElement | null = null;

  function isHandledElsewhere(event: KeyboardEvent): boolean {
    const { target, key, defaultPrevented } = event;
    if (defaultPrevented || session.dialog) return true;
    // A presentation clicker sends Page Up and Page Down, which must work wherever the focus is.
    if (key.startsWith('Page') || !(target instanceof Element)) return false;
    if (target.matches('[type=number]')) return !isShortcutInNumberField(event);
    return target.matches(TEXT_FIELD) || (target !== clicked && usesKey(target, key));
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Some controls do not take the focus when clicked, so they never fire `focusout`.
    if (event.key === 'Tab') clicked = null;
    const command = findCommand(event, commands);
    const isCharacter = /^\S$/.test(event.key);
    if (!command || isHandledElsewhere(event) || (isCharacter && !session.settings.letterKeys))
      return;
    const action = getAction(session, command);
    if (!action && !session.model.blocksScrollKeys) return;
    event.preventDefault();
    // Otherwise releasing Space would also press the button that was last clicked.
    if (event.key === ' ') clicked?.blur();
    action?.();
  }

  function onPointerDown({ target }: PointerEvent): void {
    const element = target as Element;
    clicked =
      element.closest('label')?.control ?? element.closest('button, input, select, [tabindex]');
  }

  $effect(() => on(window, 'keydown', onKeyDown));
  $effect(() => on(window, 'pointerdown', onPointerDown));
  $effect(() => on(window, 'focusout', ({ target }) => target === clicked && (clicked = null)));
}
