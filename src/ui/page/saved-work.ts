import { migrate } from '../../app/saved/migration.ts';
import { SavedWork } from '../../app/saved/saved-work.svelte.ts';

export const savedWork = new SavedWork(
  () => localStorage,
  () => sessionStorage,
);
migrate(savedWork);

// A reload is the one sure way to clear what the page still shows of erased work.
addEventListener('storage', ({ key }) => savedWork.noteChange(key) && location.reload());

export function eraseSavedWork(): void {
  savedWork.erase();
  location.reload();
}
