import { UserError } from '../../core/user-error.ts';

const POLL_MS = 1000;

/**
 * Fetches the recording that `queenscope record --open` serves. With `--watch`, it goes on to yield each
 * new one until the signal aborts. It throws a `UserError` once the command has ended.
 */
export async function* followRecording(
  token: string,
  signal: AbortSignal,
): AsyncGenerator<string, void> {
  let version: string | null | undefined;
  for (;;) {
    const response = await fetch(`recordings/${token}`, { cache: 'no-cache' }).catch(
      () => undefined,
    );
    if (signal.aborted) return;
    if (!response?.ok)
      throw new UserError(
        version === undefined
          ? 'This link works only while “queenscope record” is running. Open the .run file instead.'
          : '“queenscope record” has ended, so this page no longer follows your file.',
      );
    const isNew = response.headers.get('ETag') !== version;
    version = response.headers.get('ETag');
    if (isNew) yield await response.text();
    else await response.body?.cancel();
    if (response.headers.get('Queenscope-Watch') !== 'on') return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
