import { whole } from '../../notation/numbers.ts';
import { labelsOf } from '../../text/comparison.ts';
import { describePuzzle, describeSearch } from '../../text/sentences.ts';
import { comparedSearches, type Link } from './link.ts';

/** What a link shows, in a few words. */
export function describeMoment(link: Link): string {
  const { view, mode, step, exercise } = link;
  if (view === 'lab')
    return `The Lab${exercise ? `, exercise ${exercise}` : ''}, before anything is run`;
  if (view === 'homework') return 'Homework';
  if (view === 'compare') return `Compare ${labelsOf(comparedSearches(link)).join('; ')}`;
  if (view === 'solutions') return `Solutions of the ${describePuzzle(link)}`;
  if (mode === 'hand') return `By hand, ${describePuzzle(link)}`;
  return `${describeSearch(link)}, ${mode === 'predict' ? 'questions from ' : ''}step ${whole(step)}`;
}
