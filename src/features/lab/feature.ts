import { defineView, type Feature } from '../../shell/feature.ts';
import { Lab } from './lab.svelte.ts';

export const lab: Feature = {
  view: defineView({
    id: 'lab',
    label: 'Lab',
    hasTab: true,
    slideTitle: 'The Lab',
    createModel: ({ session, route, position }) =>
      Object.assign(session.service(Lab), { getRoute: route, wantedPosition: position }),
    component: { lazy: () => import('./ui/Lab.svelte') },
    settings: () => import('./ui/LabSettings.svelte'),
  }),
};
