import { count, events, solutions } from '../../dist/node/index.js';
import { expect } from './app.ts';

/** How far the generator is run. The walk keeps to earlier steps in searches that are longer. */
const LONGEST_REPLAY = 300_000;
/** Solutions are listed afresh for boards up to this size. */
const LARGEST_LISTED = 11;

const inReadingOrder = (squares) => squares.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

function readAddress(page) {
  const link = Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
  const squares = (text) => text?.split(',').map((square) => square.split('.').map(Number)) ?? [];
  const { n = 8, strategy = 'backtrack', goal = 'all', given, blocked } = link;
  const search = { n: Number(n), strategy, goal, given: squares(given), blocked: squares(blocked) };
  return { view: 'explore', mode: 'watch', step: 0, ...link, search };
}

/** What must be on the page at a step, from the generator's events alone. */
function replay(search, step) {
  const path = [];
  let last;
  for (const event of step ? events(search) : []) {
    if (event.type === 'place') path.push([event.row, event.col]);
    if (event.type === 'backtrack') path.pop();
    if ((last = event).step === step) break;
  }
  expect(last?.step ?? 0).toBe(step);
  // After these, the new queen stands but its call has not begun.
  const calls = path.length + (['place', 'prune', 'revise', 'settle'].includes(last?.type) ? 0 : 1);
  return { path, calls, queens: last?.queens };
}

async function checkSearch(app, page, link) {
  const step = await app.step();
  if (step > LONGEST_REPLAY) await app.timeline.fill(String(step % LONGEST_REPLAY));
  expect(Number(link.step)).toBe(step);
  expect(step).toBeLessThanOrEqual(LONGEST_REPLAY);
  const { path, calls, queens } = replay(link.search, step);
  // A local search has no calls and no tree, and each of its events has the whole board.
  if (link.search.strategy === 'minconflicts')
    return expect(await app.queens()).toEqual(queens ? [...queens.entries()] : link.search.given);
  expect(await app.queens()).toEqual(inReadingOrder([...link.search.given, ...path]));
  expect(await page.getByText(/^Score \d/).count()).toBe(Number(link.mode === 'predict'));

  const frames = await page
    .getByRole('group', { name: 'Calls' })
    .locator('.frame')
    .allTextContents();
  await app.tree.focus();
  const tree = page.getByRole('region', { name: 'Search tree' });
  const spoken = await tree.locator('[aria-live]').textContent();
  await app.tree.blur();
  if (await app.button('Show me').count())
    return expect([frames, spoken]).toEqual([[], expect.stringContaining('hidden')]);

  expect(frames).toHaveLength(calls);
  path.forEach(([row, col], depth) =>
    expect(frames[depth]).toMatch(new RegExp(`row ${row}\\b.*at column ${col}\\b`, 's')),
  );
  const [row, col] = path.at(-1) ?? [];
  expect(spoken).toContain(
    `${path.length ? `Queen at row ${row}, column ${col}` : 'The starting board'}. Depth ${path.length}`,
  );
}

async function checkHand(app, _, { search }) {
  expect(await app.button('An empty board').count()).toBe(1);
  expect(await app.queens()).toEqual(search.given);
}

async function checkLab(_, page) {
  expect(await page.getByRole('region', { name: 'Verdict' }).innerText()).toContain(
    'Paste any recursive program',
  );
}

async function checkComparison(_, page, { search, at = Infinity }) {
  const panels = await page.getByRole('group', { name: /^Search \d/ }).allInnerTexts();
  const expected = [4, 5, 6, 8].map((n) => {
    const { steps } = count(n === search.n ? search : { ...search, n, given: [], blocked: [] });
    return expect.stringContaining(`${Math.min(at, steps).toLocaleString('en-US')} step`);
  });
  expect(panels).toEqual(expected);
}

async function checkSolutions(_, page, { search }) {
  const tiles = await page
    .getByRole('button', { name: /^Solution \d/ })
    .evaluateAll((all) => all.map((tile) => tile.ariaLabel));
  const heading = await page
    .getByRole('heading', { name: /solutions?( so far)?$/ })
    .allInnerTexts();
  expect(heading).toHaveLength(1);
  if (search.n > LARGEST_LISTED) return;
  const all = [...solutions(search)];
  expect(heading[0]).toMatch(
    new RegExp(`^${all.length ? all.length.toLocaleString('en-US') : 'No'} solutions?$`),
  );
  expect(tiles.length > 0).toBe(all.length > 0);
  for (const tile of tiles) {
    const [, number, columns] = /^Solution ([\d,]+), .*columns (.*)$/.exec(tile);
    expect(columns).toBe(all[number.replaceAll(',', '') - 1].join(' '));
  }
}

/** Holds the page to its address and to the generator. Gives the view or mode that it is in. */
export async function checkAgreement(app, page) {
  const checks = {
    watch: checkSearch,
    predict: checkSearch,
    hand: checkHand,
    compare: checkComparison,
    solutions: checkSolutions,
    lab: checkLab,
  };
  let place;
  await expect(async () => {
    if (await app.button('Pause').count()) await page.keyboard.press('k');
    const link = readAddress(page);
    place = link.view === 'explore' ? link.mode : link.view;
    if (place !== 'compare' && place !== 'lab')
      expect(await app.field('Board size').inputValue({ timeout: 1000 })).toBe(
        String(link.search.n),
      );
    await checks[place](app, page, link);
  }).toPass({ timeout: 30_000, intervals: [100, 250, 500] });
  return place;
}
