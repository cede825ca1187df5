import { describe, expect, test } from 'vitest';
import { createAnimation } from '../../src/features/share/gif-frames.ts';
import { createScreenFigure } from '../../src/features/explore/screen-figure.ts';
import { toSvg } from '../../src/core/figures/svg.ts';
import { PRINT_SIZE } from '../../src/core/figures/tree-frame.ts';
import { PRINT } from '../../src/core/drawing/palette.ts';
import { openSession } from './open-session.ts';

/** Opens a link on a screen whose tree panel is as large as a GIF's. */
function open(fragment, settings) {
  const session = openSession(fragment, settings);
  session.model.explorer.treeView.canvasSize = { ...PRINT_SIZE, height: 500 };
  return session;
}

const onScreen = ({ model, settings }, subject) =>
  toSvg(createScreenFigure(subject, model.explorer, settings));

describe('a frame of a GIF', () => {
  const frameOf = (session, from, to, step) =>
    createAnimation(session.model.explorer, session.settings, { from, to })(step);

  test.each([
    ['n=4', {}],
    ['n=4', { showAttacks: true, showGhost: false }],
    ['n=6', {}],
    ['n=6&lens=off', {}],
    ['n=6&levels=2', {}],
    ['n=6&zoom=600,700,3', {}],
  ])('for #%s with %j is the screen at its step', (route, settings) => {
    const { pictures } = frameOf(open(`${route}&step=20`, settings), 20, 60, 30);
    const screen = open(`${route}&step=30`, settings);
    expect(pictures.map(toSvg)).toEqual([onScreen(screen, 'board'), onScreen(screen, 'view')]);
  });

  test('follows the steps when the tree is zoomed on them, and leaves the playhead alone', () => {
    const session = open('n=6&step=20&zoom=0,200,3');
    const { pictures } = frameOf(session, 20, 190, 190);
    const screen = open('n=6&step=190&zoom=40,240,3');
    expect(toSvg(pictures[1])).toBe(onScreen(screen, 'view'));
    expect(session.entry).toBe('n=6&step=20&zoom=0,200,3');
  });

  test('ends on the result', () => {
    const { pictures, caption } = frameOf(open('n=4&step=90'), 90, 94, 94);
    expect(toSvg(pictures[0])).toContain('Both solutions');
    expect(caption).toContain('The search is complete: 2 solutions.');
  });
});

test.each([
  ['n=4&step=94', 'Both solutions', 2],
  ['n=6&step=1202', 'All 4 solutions', 4],
  ['n=3&step=28', 'No solution</text>.*No branch got further than 2', 0],
])('the board’s figure at #%s shows the result, as the screen does', (route, words, boards) => {
  const svg = onScreen(open(route), 'board');
  expect(svg).toMatch(new RegExp(words, 's'));
  expect(svg.split(`fill="${PRINT.lightCell}"`).length - 1).toBe(boards);
});
