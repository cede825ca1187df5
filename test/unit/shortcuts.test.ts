import { expect, test } from 'vitest';
import { FEATURES } from '../../src/features/index.ts';
import { collectCommands, findCommand } from '../../src/shell/shortcuts.ts';

const COMMANDS = Object.values(collectCommands(FEATURES)).flat();

test.each([
  ['US', 's', 'KeyS', '', 'Next solution'],
  ['US', 'S', 'KeyS', 'shift', 'Previous solution'],
  ['US', ' ', 'Space', '', 'Play or pause'],
  ['US', '+', 'Equal', 'shift', 'Zoom in'],
  ['US with Caps Lock', 'S', 'KeyS', '', 'Next solution'],
  ['Dvorak', 'o', 'KeyS', '', 'Step over the subtree'],
  ['German', '+', 'BracketRight', '', 'Zoom in'],
  ['German', '?', 'Minus', 'shift', 'Help'],
  ['German on Windows', ']', 'Digit9', 'ctrl alt', 'Faster'],
  ['German on a Mac', '[', 'Digit5', 'alt', 'Slower'],
  ['French', 'é', 'Digit2', '', 'Compare'],
  ['French', '2', 'Digit2', 'shift', 'Compare'],
  ['French', '-', 'Digit6', '', 'Zoom out'],
  ['Russian', 'ы', 'KeyS', '', 'Next solution'],
  ['Russian', 'Ы', 'KeyS', 'shift', 'Previous solution'],
  ['Russian', 'ъ', 'BracketRight', '', 'Faster'],
  ['US', 's', 'KeyS', 'ctrl', undefined],
  ['US', '+', 'Equal', 'ctrl shift', undefined],
  ['US', '[', 'BracketLeft', 'meta', undefined],
  ['US', '1', 'Digit1', 'alt', undefined],
  ['US', '!', 'Digit1', 'shift', undefined],
  ['US', 'ArrowLeft', 'ArrowLeft', 'alt', undefined],
])('%s: %j at %s with %j is %s', (_, key, code, held, label) => {
  const modifiers = Object.fromEntries(held.split(' ').map((name) => [`${name}Key`, true]));
  expect(findCommand({ key, code, ...modifiers }, COMMANDS)?.label).toBe(label);
});

test('no two commands share a key', () => {
  const keys = COMMANDS.flatMap(({ keys }) => keys);
  expect(keys).toEqual([...new Set(keys)]);
});
