import * as v from 'valibot';
import { LANGUAGES } from '../../core/listings/listing.ts';
import { createVersionedStore, type Store } from './store.ts';

const THEMES = ['system', 'light', 'dark'] as const;

/** The smallest and the largest fraction of its row or column that a panel may take. */
export const PANEL_SIZE_RANGE = [0.2, 0.8] as const;
export const DEFAULT_PANEL_SIZES = {
  boardShare: 0.33,
  treeShare: 0.66,
  codeShare: 0.56,
  callTreeShare: 0.57,
};
export type PanelSizeKey = keyof typeof DEFAULT_PANEL_SIZES;

const panelSize = (name: PanelSizeKey) =>
  v.fallback(
    v.pipe(v.number(), v.minValue(PANEL_SIZE_RANGE[0]), v.maxValue(PANEL_SIZE_RANGE[1])),
    DEFAULT_PANEL_SIZES[name],
  );

// Browsers have stored these field names, so they cannot be renamed. Each field has its own
// fallback, so one bad value does not reset the others.
const SCHEMA = v.object({
  theme: v.fallback(v.picklist(THEMES), 'system'),
  /** The language of the code listing. */
  language: v.fallback(v.picklist(LANGUAGES), 'pseudocode'),
  /** True if the part of the tree that the search has not reached yet is drawn, faintly. */
  showGhost: v.fallback(v.boolean(), true),
  /** True if the squares that a queen attacks are shaded. */
  showAttacks: v.fallback(v.boolean(), false),
  /** False turns off the shortcuts that are a single character, which speech input can trigger. */
  letterKeys: v.fallback(v.boolean(), true),
  /** True until the user has started the tour. */
  offerTour: v.fallback(v.boolean(), true),
  // These are the board's width, the tree's height and the code's width, as fractions.
  boardShare: panelSize('boardShare'),
  treeShare: panelSize('treeShare'),
  codeShare: panelSize('codeShare'),
  callTreeShare: panelSize('callTreeShare'),
});

export type Settings = v.InferOutput<typeof SCHEMA>;

const stored = createVersionedStore({
  key: 'queenscope.settings',
  version: 1,
  schema: SCHEMA,
  acceptsAnyVersion: true,
});

export const loadSettings = (store: Store): Settings => stored.load(store) ?? v.parse(SCHEMA, {});

export function saveSettings(store: Store, settings: Settings): void {
  stored.save(store, settings);
}
