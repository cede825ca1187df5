const CAUSES: Record<string, string> = {
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Why a file could not be opened. `missing` is the cause to give if its path leads nowhere. */
export function describeFileError(error: unknown, missing: string): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' ? missing : (CAUSES[code] ?? message);
}
