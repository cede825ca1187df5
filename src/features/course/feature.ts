import { openTeachersPage } from '../../shell/commands.ts';
import { defineView, type Feature } from '../../shell/feature.ts';
import type { ViewModel } from '../../shell/view-model.ts';

export const course: Feature = {
  view: defineView({
    id: 'course',
    label: 'Course',
    hasTab: false,
    slideTitle: 'The course',
    createModel: (): ViewModel => ({ runs: [], jobs: [] }),
    component: { lazy: () => import('./ui/Course.svelte') },
  }),
  banner: {
    // A lesson, and a homework that is open in the Lab, have their own button for going back, so this one is hidden.
    isShown: ({ course, view, lesson, homework }) =>
      !!course && view !== 'course' && !lesson && (!homework || view === 'homework'),
    load: () => import('./ui/BackToCourse.svelte'),
  },
  helpButtons: [{ label: 'For teachers', run: (session) => openTeachersPage(session, 'course') }],
};
