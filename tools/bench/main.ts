import { availableParallelism, cpus } from 'node:os';
import { counting, seeking } from './counting.ts';
import { memory } from './memory.ts';
import { frames, opening, weight, zoom } from './page.ts';

const PARTS: Record<string, () => Promise<void>> = {
  counting,
  seeking,
  opening,
  frames,
  zoom,
  memory,
  weight,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => name in PARTS))
  throw new Error(`Choose from: ${Object.keys(PARTS).join(', ')}.`);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}\n`);
console.log('| Measure | Result | Target |\n| --- | --- | --- |');
for (const name of chosen) await PARTS[name]();
