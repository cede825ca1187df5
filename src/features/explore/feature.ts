import { defineView, type Feature } from '../../shell/feature.ts';
import { BY_LINE, JUMP_COMMANDS, PICTURE_COMMANDS } from './commands.ts';
import { ExploreModel } from './explore-model.ts';
import Explore from './ui/Explore.svelte';

export const explore: Feature = {
  view: defineView({
    id: 'explore',
    label: 'Explore',
    hasTab: true,
    headerFields: 'search',
    createModel: (context) => new ExploreModel(context),
    component: { eager: Explore },
    settings: () => import('./ui/PanelSettings.svelte'),
  }),
  commands: {
    Playback: [BY_LINE],
    Jumps: Object.values(JUMP_COMMANDS),
    Pictures: Object.values(PICTURE_COMMANDS),
  },
  dialogs: { paste: () => import('./by-hand/ui/PasteBoard.svelte') },
};
