import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import { pageCommand } from '../../shell/commands.ts';
import type { Feature } from '../../shell/feature.ts';
import type { Session } from '../../shell/session.svelte.ts';
import { beginTour } from './navigation.svelte.ts';

const openDialog = (session: Session) => (session.dialog = 'lessons');
const command = pageCommand('Lessons', ['Shift+L'], openDialog);

export const lessons: Feature = {
  commands: { Page: [command] },
  dialogs: { lessons: () => import('./ui/Lessons.svelte') },
  banner: { isShown: ({ lesson }) => !!lesson, load: () => import('./ui/Lesson.svelte') },
  headerButton: { command, icon: GraduationCap, isMinor: true },
  helpButtons: [
    { label: 'Take the tour', run: beginTour, isPrimary: true },
    { label: 'Lessons', run: openDialog },
  ],
};
