import { pageCommand } from '../../shell/commands.ts';
import { defineView, type Feature } from '../../shell/feature.ts';
import type { Session } from '../../shell/session.svelte.ts';
import { Homework } from './homework.ts';

function openTeachersPage(session: Session): void {
  session.dialog = undefined;
  session.change({ view: 'homework', homework: undefined, lesson: undefined, stop: undefined });
}

export const homework: Feature = {
  view: defineView({
    id: 'homework',
    label: 'Homework',
    hasTab: false,
    slideTitle: 'Homework',
    createModel: ({ session }) => session.service(Homework),
    component: { lazy: () => import('./ui/Homework.svelte') },
  }),
  commands: { Page: [pageCommand('Set or mark homework', ['Shift+H'], openTeachersPage)] },
  banner: {
    isShown: ({ homework, view }) => !!homework && view !== 'homework',
    load: () => import('./ui/BackToHomework.svelte'),
  },
  helpButtons: [{ label: 'Homework', run: openTeachersPage }],
};
