import type { Comparison } from './compare/comparison.svelte.ts';
import type { Explorer } from './explore/explorer.svelte.ts';
import type { Hand } from './hand/hand.svelte.ts';
import type { Homework } from './homework/homework.ts';
import type { Lab } from './lab/lab.svelte.ts';
import type { Gallery } from './solutions/gallery.svelte.ts';

/** The state of whichever view the link calls for. */
export type Activity = Explorer | Hand | Comparison | Gallery | Lab | Homework;
