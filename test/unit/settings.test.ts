import { describe, expect, test } from 'vitest';
import { loadSettings, saveSettings } from '../../src/shell/storage/settings.ts';

describe('settings', () => {
  const holding = (text) => () => ({ getItem: () => text });
  const defaults = loadSettings(holding(null));
  const blocked = () => {
    throw new Error('Blocked');
  };

  test('version 1 opens whole', () => {
    const saved = {
      theme: 'dark',
      language: 'python',
      showGhost: false,
      showAttacks: true,
      letterKeys: false,
      offerTour: false,
    };
    let text;
    saveSettings(() => ({ setItem: (_, value) => (text = value) }), saved);
    expect(JSON.parse(text)).toEqual({ version: 1, ...saved });
    expect(loadSettings(holding(text))).toEqual({ ...defaults, ...saved });
  });

  test('a panel’s size is kept, unless it would hide a panel', () => {
    expect(loadSettings(holding('{"boardShare":0.5,"treeShare":0.99}'))).toEqual({
      ...defaults,
      boardShare: 0.5,
    });
  });

  test.each(['{', 'null', '7', '[]', ''])('%j gives the defaults', (text) => {
    expect(loadSettings(holding(text))).toEqual(defaults);
  });

  test('one bad value does not cost the others', () => {
    expect(loadSettings(holding('{"theme":4,"language":"python"}'))).toEqual({
      ...defaults,
      language: 'python',
    });
  });

  test('blocked storage is no error', () => {
    expect(loadSettings(blocked)).toEqual(defaults);
    expect(() => saveSettings(blocked, defaults)).not.toThrow();
  });
});
