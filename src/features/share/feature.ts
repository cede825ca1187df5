import Share from '@lucide/svelte/icons/share-2';
import { pageCommand } from '../../shell/commands.ts';
import type { Feature } from '../../shell/feature.ts';

const command = pageCommand('Share', ['l'], (session) => (session.dialog = 'share'));
const load = () => import('./ui/Share.svelte');

export const share: Feature = {
  commands: { Page: [command] },
  // `share` opens on the tab that was used last, and `share-link` on the link.
  dialogs: { share: load, 'share-link': load },
  headerButton: { command, icon: Share },
};
