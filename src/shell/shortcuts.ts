import type { Feature } from './feature.ts';
import {
  PAGE_COMMANDS,
  pageCommand,
  PLAYBACK_COMMANDS,
  type Command,
  type CommandGroups,
} from './commands.ts';

export interface KeyPress {
  key: string;
  /** The key's place on the keyboard, named after the US layout. */
  code: string;
  shiftKey: boolean;
  ctrlKey: boolean;
  altKey: boolean;
  metaKey: boolean;
}

/** Returns the shell's commands together with those of the features, under the headings of the help. */
export function collectCommands(features: readonly Feature[]): CommandGroups {
  const { larger, smaller, present, help } = PAGE_COMMANDS;
  const tabs = features
    .flatMap(({ view }) => (view?.hasTab ? view : []))
    .map(({ id, label }, index) =>
      pageCommand(label, [String(index + 1)], (session) => session.change({ view: id })),
    );
  const parts: CommandGroups[] = [
    {
      Playback: Object.values(PLAYBACK_COMMANDS),
      // The features fill these two groups. They are listed here to fix the order of the headings.
      Jumps: [],
      Pictures: [],
      Page: [larger, smaller, ...tabs, present],
    },
    ...features.map(({ commands = {} }) => commands),
    { Page: [help] },
  ];
  const groups: Record<string, Command[]> = {};
  for (const [heading, commands] of parts.flatMap((part) => Object.entries(part)))
    (groups[heading] ??= []).push(...commands);
  return groups;
}

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→' };
const BRACKETS: Record<string, string> = { BracketLeft: '[', BracketRight: ']' };

/** Returns a command's keys as they are printed on a keyboard. */
export const keyLabels = ({ keys }: Command): string[] =>
  keys.map((key) => ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key));

/** Returns the names that a key press may match in `Command.keys`, the most likely first. */
function listKeyNames({ key, code, shiftKey, ctrlKey, altKey, metaKey }: KeyPress): string[] {
  const isSymbol = /^[^\p{L}\d\s]$/u.test(key);
  // Many layouts type symbols with Option, or with AltGr, which Windows reports as Ctrl and Alt.
  if (metaKey || ctrlKey || altKey) return isSymbol && altKey && !metaKey ? [key] : [];
  if (key === ' ' || key.length > 1) return shiftKey ? [] : [key.replace(' ', 'Space')];
  // Caps Lock changes the letter's case, but not the command.
  const letter = (name: string) => (shiftKey ? `Shift+${name.toUpperCase()}` : name.toLowerCase());
  if (/[a-z]/i.test(key)) return [letter(key)];
  // Where a layout has no Latin letters, or needs Shift for its digits, the key's place decides.
  if (code.startsWith('Key')) return isSymbol ? [key] : [letter(code.slice(-1))];
  return shiftKey ? [key] : [key, BRACKETS[code] ?? code.replace('Digit', '')];
}

/** Finds the command for a key press, on any keyboard layout. */
export const findCommand = (press: KeyPress, commands: readonly Command[]): Command | undefined =>
  listKeyNames(press)
    .map((name) => commands.find(({ keys }) => keys.includes(name)))
    .find(Boolean);
