import { yieldToPage } from '../../core/playback/job.svelte.ts';

/** Laying out and painting a part takes several times as long again as building it. */
const BUILDING_MS = 4;

const waiting: (() => void)[] = [];
let taskBeganAt = 0;
let building: Promise<void> | undefined;

async function takeTurns(): Promise<void> {
  for (await yieldToPage(); waiting.length; await yieldToPage()) {
    taskBeganAt = performance.now();
    waiting.shift()!();
  }
  building = undefined;
}

/** Calls `build` now, or in a later task if this one has built enough to hold up the page. */
export function inTurn(build: () => void): void {
  if (!building) [taskBeganAt, building] = [performance.now(), takeTurns()];
  if (!waiting.length && performance.now() - taskBeganAt < BUILDING_MS) build();
  else waiting.push(build);
}

/** Settles once no part is waiting for its turn. */
export const allBuilt = async (): Promise<void> => building;
