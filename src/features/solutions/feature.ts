import { defineView, type Feature } from '../../shell/feature.ts';
import { SolutionList } from './solution-list.svelte.ts';

export const solutions: Feature = {
  view: defineView({
    id: 'solutions',
    label: 'Solutions',
    hasTab: true,
    headerFields: 'search',
    createModel: (context) => new SolutionList(context),
    component: { lazy: () => import('./ui/Solutions.svelte') },
  }),
};
