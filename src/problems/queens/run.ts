import type { Run } from '../../core/playback/run.svelte.ts';
import type { QueensSearch } from './rules/search.ts';
import type { QueensTrace } from './state-space.ts';

// This type has a file of its own because `Run` uses Svelte, which the API's types must not depend on.
export type QueensRun = { trace: QueensTrace; search: QueensSearch } & Run;
