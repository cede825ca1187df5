/** Pyodide's files. The page fetches them, since the sandbox has no network. */
export type PythonFiles = Record<'loader' | 'module' | 'wasm' | 'library' | 'lock', ArrayBuffer>;

export interface Python {
  files: PythonFiles;
  /** Undefined to have one made, which is then the only answer. */
  snapshot?: Uint8Array;
}

/** The first message to a sandbox. It answers with `Started`, and then takes one task. */
export interface Start {
  python?: Python;
}

export interface Started {
  snapshot?: Uint8Array;
  error?: string;
}
