import { atlasOf, packSolutions } from '../search/atlas.ts';
import type { Search } from '../search/search.ts';
import { Census, type Findings } from './census.ts';
import { survey, type Part, type Survey } from './survey.ts';

/** What a worker can be asked. The page and the command line each expose this on their own kind. */
export const workerTasks = {
  atlasOf,
  packSolutions,
  survey(search: Search, part: Part, milliseconds: number): Survey & { findings: Findings } {
    const census = new Census(search);
    return { ...survey(census, part, milliseconds), findings: census.findings };
  },
};

export type WorkerTasks = typeof workerTasks;
