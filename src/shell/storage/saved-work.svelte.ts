import * as v from 'valibot';
import { createVersionedSchema, save, load, type Store } from './store.ts';

// The format is in docs/formats.md.

const VERSION = 1;
const APP_PREFIX = 'queenscope.';
const PREFIX = `${APP_PREFIX}work.`;
const SETTINGS_KEY = `${APP_PREFIX}settings`;
/** This key is set for an instant, which tells the other tabs that all work was erased. */
const ERASED_KEY = `${APP_PREFIX}erased`;

const StoredEntry = createVersionedSchema(VERSION, {
  savedAt: v.number(),
  isCopy: v.optional(v.boolean()),
  value: v.unknown(),
});

type Entry = v.InferOutput<typeof StoredEntry>;

export interface Saved<Value> {
  key: string;
  /** The time of saving, in milliseconds since 1970. */
  savedAt: number;
  value: Value;
}

export interface SaveOptions {
  /**
   * True if the user has this value elsewhere too, such as in a file. Copies are evicted when the
   * storage is full.
   */
  isCopy?: boolean;
  /** True if the value is too large to store. It is then kept in memory until the page closes. */
  isTooLarge?: boolean;
  /**
   * Set this to keep the time of older work. The entry then does not count as written by this page.
   */
  savedAt?: number;
}

export function listKeys(store: Store, prefix: string): string[] {
  try {
    const storage = store();
    const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index)!);
    return keys.filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * The one store for drafts, homework answers and marks. Each entry has a key of its own, so two
 * tabs that save different entries never overwrite each other. Reading it is reactive.
 */
export class SavedWork {
  /**
   * Every change increases this. A method that reads it, even with `void`, is reactive in Svelte.
   */
  private revision = $state(0);
  /** These are the entries that the browser would not store. They last until the page closes. */
  private readonly unstored = new Map<string, Entry>();
  /** This caches the parsed JSON of each key, until its stored text changes. */
  private readonly parsed = new Map<string, { text: string; entry: Entry | undefined }>();
  /** A key is always read with the same schema, so each entry is validated only once. */
  private readonly validated = new WeakMap<Entry, Saved<unknown> | undefined>();
  private readonly writtenHere = new Set<string>();
  private readonly tabValues = new Map<string, string>();
  /** The keys are cached, because a table of marks asks for them many times between two changes. */
  private allKeys: { revision: number; keys: string[] } | undefined;
  private lastTime = 0;
  private isErased = false;

  /**
   * `local` is permanent and shared by all tabs. `tab` belongs to one tab, and survives a reload.
   */
  constructor(
    readonly local: Store,
    private readonly tab: Store,
  ) {}

  /**
   * Returns an id that no other tab will create, and that sorts after all earlier ids. It is the
   * time in base 36, with four random characters.
   */
  newId(): string {
    return this.now().toString(36) + Math.random().toString(36).slice(2, 6).padEnd(4, '0');
  }

  get<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Saved<Value> | undefined {
    const entry = this.readEntry(key);
    if (!entry) return undefined;
    if (!this.validated.has(entry)) {
      const { success, output } = v.safeParse(schema, entry.value);
      this.validated.set(
        entry,
        success ? { key, savedAt: entry.savedAt, value: output } : undefined,
      );
    }
    return this.validated.get(entry) as Saved<Value> | undefined;
  }

  has(key: string): boolean {
    return !!this.readEntry(key);
  }

  /** Returns the keys that start with a prefix, sorted. */
  keys(prefix: string): string[] {
    const { revision } = this;
    if (this.allKeys?.revision !== revision) {
      const stored = listKeys(this.local, PREFIX).map((key) => key.slice(PREFIX.length));
      this.allKeys = { revision, keys: [...new Set([...stored, ...this.unstored.keys()])].sort() };
    }
    return this.allKeys.keys.filter((key) => key.startsWith(prefix));
  }

  list<Value>(prefix: string, schema: v.GenericSchema<unknown, Value>): Saved<Value>[] {
    return this.keys(prefix).flatMap((key) => this.get(key, schema) ?? []);
  }

  set(key: string, value: unknown, { isCopy, isTooLarge, savedAt }: SaveOptions = {}): void {
    if (this.isErased) return;
    const entry: Entry = { version: VERSION, savedAt: savedAt ?? this.now(), isCopy, value };
    if (!isTooLarge && this.store(key, JSON.stringify(entry))) this.unstored.delete(key);
    else this.unstored.set(key, entry);
    if (savedAt === undefined) this.writtenHere.add(key);
    this.revision++;
  }

  delete(key: string): void {
    if (load(this.local, PREFIX + key)) this.local().removeItem(PREFIX + key);
    this.unstored.delete(key);
    this.revision++;
  }

  /** False if the entry will not be there after a reload. */
  isStored(key: string): boolean {
    void this.revision;
    return !this.unstored.has(key);
  }

  /** True if this page has saved the entry since it was loaded. */
  wasWrittenHere(key: string): boolean {
    return this.writtenHere.has(key);
  }

  /** Returns a value that belongs to this tab alone, such as which draft it shows, or ''. */
  getForTab(key: string): string {
    void this.revision;
    return this.tabValues.get(key) ?? load(this.tab, PREFIX + key);
  }

  setForTab(key: string, text: string): void {
    if (this.isErased) return;
    this.tabValues.set(key, text);
    save(this.tab, PREFIX + key, text);
    this.revision++;
  }

  /** Removes this tab's own values whose keys start with a prefix. */
  clearForTab(prefix: string): void {
    for (const key of listKeys(this.tab, PREFIX + prefix)) this.tab().removeItem(key);
  }

  /**
   * Call this when another tab has changed a key, or with null if any key may have changed. Returns
   * true if that tab has erased all work.
   */
  noteChange(key: string | null): boolean {
    if (key === ERASED_KEY) this.clearThisTab();
    this.revision++;
    return key === ERASED_KEY;
  }

  /** Erases everything but the settings. Nothing more is saved until the page is loaded again. */
  erase(): void {
    this.clearThisTab();
    save(this.local, ERASED_KEY, String(this.now()));
    for (const key of listKeys(this.local, APP_PREFIX))
      if (key !== SETTINGS_KEY) this.local().removeItem(key);
    this.revision++;
  }

  private clearThisTab(): void {
    this.isErased = true;
    for (const cache of [this.unstored, this.parsed, this.tabValues]) cache.clear();
    for (const key of listKeys(this.tab, APP_PREFIX)) this.tab().removeItem(key);
  }

  /** Returns the time, increased if needed so that no two saves of this page have the same time. */
  private now(): number {
    return (this.lastTime = Math.max(Date.now(), this.lastTime + 1));
  }

  private readEntry(key: string): Entry | undefined {
    void this.revision;
    if (this.unstored.has(key)) return this.unstored.get(key);
    const text = load(this.local, PREFIX + key);
    if (this.parsed.get(key)?.text !== text) {
      const { success, output } = v.safeParse(StoredEntry, text);
      this.parsed.set(key, { text, entry: success ? output : undefined });
    }
    return this.parsed.get(key)!.entry;
  }

  /**
   * Returns true if the text was stored. If the storage is full, the oldest copies are moved to
   * memory, and they are put back if that does not make enough room.
   */
  private store(key: string, text: string): boolean {
    if (save(this.local, PREFIX + key, text)) return true;
    const copies = this.keys('')
      .filter((other) => other !== key && this.isStored(other) && this.readEntry(other)?.isCopy)
      .sort((a, b) => this.readEntry(a)!.savedAt - this.readEntry(b)!.savedAt);
    const isStored = copies.some((copy) => {
      this.unstored.set(copy, this.readEntry(copy)!);
      this.local().removeItem(PREFIX + copy);
      return save(this.local, PREFIX + key, text);
    });
    if (isStored) return true;
    for (const copy of copies)
      if (save(this.local, PREFIX + copy, JSON.stringify(this.unstored.get(copy))))
        this.unstored.delete(copy);
    return false;
  }
}
