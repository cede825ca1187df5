const CAUSES: Record<string, string> = {
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Says why a file could not be opened. `missing` is the text for a path that does not exist. */
export function describeFileError(error: unknown, missing: string): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' ? missing : (CAUSES[code] ?? message);
}
