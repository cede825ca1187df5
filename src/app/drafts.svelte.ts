import type { Link, Panel } from '../io/links/link.ts';
import type { Subject } from './explore/screen-figure.ts';
import { activityKey } from './link-changes.ts';

export interface EmbedDraft {
  panels: readonly Panel[] | undefined;
  fromText: string;
  toText: string;
}

/** Each is undefined until it is typed. */
export interface SheetDraft {
  firstText?: string;
  lastText?: string;
  countText?: string;
}

/** What has been typed or chosen in the dialogs. It outlasts their closing. */
export class Drafts {
  boardText = $state('');
  shareTab = $state<'link' | 'embed' | 'figure' | 'gif' | 'worksheet' | 'offline'>('link');
  lessonsTab = $state<'take' | 'make'>('take');
  lessonForm = $state<'stops' | 'markdown'>('stops');
  figureSubject = $state<Subject>('board');
  /** By activity, since a range of steps means nothing in another search. */
  private embeds = $state.raw<Record<string, EmbedDraft>>({});
  private sheets = $state.raw<Record<string, SheetDraft>>({});

  embedOf(link: Link): EmbedDraft {
    const { panels, from, to } = link;
    const ofLink = { panels, fromText: String(from || ''), toText: String(to ?? '') };
    return this.embeds[activityKey(link)] ?? ofLink;
  }

  sheetOf(link: Link): SheetDraft {
    return this.sheets[activityKey(link)] ?? {};
  }

  changeSheet(link: Link, change: SheetDraft): void {
    this.sheets = { ...this.sheets, [activityKey(link)]: { ...this.sheetOf(link), ...change } };
  }

  changeEmbed(link: Link, change: Partial<EmbedDraft>): void {
    this.embeds = { ...this.embeds, [activityKey(link)]: { ...this.embedOf(link), ...change } };
  }
}
