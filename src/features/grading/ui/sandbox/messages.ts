/** Pyodide's files. The page fetches them, since the sandbox has no network. */
export type PythonFiles = Record<'loader' | 'module' | 'wasm' | 'library' | 'lock', ArrayBuffer>;

export interface Python {
  files: PythonFiles;
  /** Undefined to have one made, which is then the only answer. */
  snapshot?: Uint8Array;
}

/** A host's Content-Security-Policy applies inside the sandbox too, and may forbid one of these. */
export type Forbidden = 'inline scripts' | 'eval' | 'data: workers' | 'data: scripts';

/** A worker answers its first message with this, and then takes one task. */
export interface Started {
  snapshot?: Uint8Array;
  error?: string;
  forbidden?: Forbidden;
}
