/** A function, since even naming one of the browser's stores throws where storage is blocked. */
export type Store = () => {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

/** Empty if nothing was kept. */
export function load(store: Store, key: string): string {
  try {
    return store().getItem(key) ?? '';
  } catch {
    return '';
  }
}

/** Says whether it could. What cannot be kept still holds for this visit. */
export function save(store: Store, key: string, text: string): boolean {
  try {
    store().setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
