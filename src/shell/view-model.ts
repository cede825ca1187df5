import type { Comparison } from '../features/compare/comparison.svelte.ts';
import type { Explorer } from '../features/explore/explorer.svelte.ts';
import type { BoardEditor } from '../features/explore/by-hand/board-editor.svelte.ts';
import type { Homework } from '../features/homework/homework.ts';
import type { Lab } from '../features/lab/lab.svelte.ts';
import type { SolutionList } from '../features/solutions/gallery.svelte.ts';

/** The state of whichever view the link calls for. */
export type ViewModel = Explorer | BoardEditor | Comparison | SolutionList | Lab | Homework;
