import { nameKey } from '../storage/homework-keys.ts';
import { migrate } from '../storage/migration.ts';
import { SavedWork } from '../storage/saved-work.svelte.ts';

/** The page's one store for drafts, homework answers and marks. */
export const savedWork = new SavedWork(
  () => localStorage,
  () => sessionStorage,
);
// A link that is newly opened in this tab may be the next student's, so the name is cleared.
const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (navigation?.type === 'navigate') savedWork.clearForTab(nameKey(''));
migrate(savedWork);

// A page that Back or Forward restores has missed what other tabs saved.
addEventListener('pageshow', () => savedWork.noteChange(null));

// A reload is the one sure way to clear what the page still shows of erased work.
addEventListener('storage', ({ key }) => savedWork.noteChange(key) && location.reload());

export function eraseSavedWork(): void {
  savedWork.erase();
  location.reload();
}
