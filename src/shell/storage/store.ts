import * as v from 'valibot';

/**
 * Returns `localStorage` or `sessionStorage`, or a fake in a test. It is a function, because even
 * reading `localStorage` throws where storage is blocked.
 */
export type Store = () => {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

/** Returns '' if nothing is stored under the key, or if storage is blocked. */
export function load(store: Store, key: string): string {
  try {
    return store().getItem(key) ?? '';
  } catch {
    return '';
  }
}

/** Returns false if the storage is full or blocked. */
export function save(store: Store, key: string, text: string): boolean {
  try {
    store().setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Creates a schema that parses the JSON text of an object, and accepts only one `version` of it. */
export const createVersionedSchema = <Entries extends v.ObjectEntries>(
  version: number,
  entries: Entries,
) => v.pipe(v.string(), v.parseJson(), v.object({ version: v.literal(version), ...entries }));

interface StoreFormat<Value> {
  key: string;
  /** It is saved beside the value's own fields. Undefined for a format that has no version. */
  version?: number;
  schema: v.GenericSchema<unknown, Value>;
  /** Set this if every field has a fallback, so that any version gives the fields that still fit. */
  acceptsAnyVersion?: boolean;
}

/** Creates the functions that load and save one object, as JSON under one key. */
export function createVersionedStore<Value extends object>(format: StoreFormat<Value>) {
  const { key, version, schema, acceptsAnyVersion } = format;
  const header =
    version && !acceptsAnyVersion ? v.looseObject({ version: v.literal(version) }) : v.unknown();
  const parser = v.pipe(v.string(), v.parseJson(), header, schema);
  return {
    /** Returns undefined if nothing is stored, or if it is damaged or has another version. */
    load(store: Store): Value | undefined {
      const { success, output } = v.safeParse(parser, load(store, key));
      return success ? output : undefined;
    },
    /** Returns false if the storage is full or blocked. */
    save: (store: Store, value: Value): boolean =>
      save(store, key, JSON.stringify({ version, ...value })),
  };
}
