import { defineView, type Feature } from '../../shell/feature.ts';
import { Comparison } from './comparison.svelte.ts';

export const compare: Feature = {
  view: defineView({
    id: 'compare',
    label: 'Compare',
    hasTab: true,
    headerFields: 'problem',
    slideTitle: 'Searches compared',
    createModel: (context) => new Comparison(context),
    component: { lazy: () => import('./ui/Compare.svelte') },
    settings: () => import('./ui/CompareSettings.svelte'),
  }),
};
