import type { Route, Panel } from './routing/route.ts';
import type { Subject } from '../features/explore/screen-figure.ts';
import { activityKey } from './routing/route-changes.ts';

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

  embedOf(route: Route): EmbedDraft {
    const { panels, from, to } = route;
    const ofLink = { panels, fromText: String(from || ''), toText: String(to ?? '') };
    return this.embeds[activityKey(route)] ?? ofLink;
  }

  sheetOf(route: Route): SheetDraft {
    return this.sheets[activityKey(route)] ?? {};
  }

  changeSheet(route: Route, change: SheetDraft): void {
    this.sheets = { ...this.sheets, [activityKey(route)]: { ...this.sheetOf(route), ...change } };
  }

  changeEmbed(route: Route, change: Partial<EmbedDraft>): void {
    this.embeds = { ...this.embeds, [activityKey(route)]: { ...this.embedOf(route), ...change } };
  }
}
