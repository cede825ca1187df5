import { formatInteger } from '../../core/text/format.ts';
import { labelsOf } from '../../features/compare/sentences.ts';
import { describePuzzle, describeSearch } from '../../problems/queens/sentences/puzzle.ts';
import { comparedSearches, type Route } from './route.ts';

/** What a link shows, in a few words. */
export function describeMoment(route: Route): string {
  const { view, mode, step, exercise } = route;
  if (view === 'lab')
    return `The Lab${exercise ? `, exercise ${exercise}` : ''}, before anything is run`;
  if (view === 'homework') return 'Homework';
  if (view === 'compare') return `Compare ${labelsOf(comparedSearches(route)).join('; ')}`;
  if (view === 'solutions') return `Solutions of the ${describePuzzle(route)}`;
  if (mode === 'hand') return `By hand, ${describePuzzle(route)}`;
  return `${describeSearch(route)}, ${mode === 'predict' ? 'questions from ' : ''}step ${formatInteger(step)}`;
}
