import FILES from 'virtual:clang-files';
import { fetchCounting } from './download.ts';

const CACHE_NAME = 'queenscope-compiler';

/**
 * The compiler is kept with the Cache API, because the HTTP cache soon drops large files. Plain http
 * and some private windows lack that API, and this then returns undefined.
 */
async function openCache(): Promise<Cache | undefined> {
  try {
    // Two copies of the app on one site must not remove each other's files.
    const cache = await caches.open(`${CACHE_NAME} ${location.pathname}`);
    const wanted = FILES.map(({ url }) => new URL(url, location.href).href);
    for (const request of await cache.keys())
      if (!wanted.includes(request.url)) await cache.delete(request);
    return cache;
  } catch {
    return undefined;
  }
}

/** Returns the gzipped files whose names `isWanted` accepts. */
export async function fetchClangFiles(
  isWanted: (name: string) => boolean,
  onProgress: (fraction: number) => void,
): Promise<Record<string, Blob>> {
  const cache = await openCache();
  const files = FILES.filter(({ name }) => isWanted(name));
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const count = (bytes: number) => onProgress((received += bytes) / total);

  async function load({ name, url, bytes }: (typeof files)[number]): Promise<[string, Blob]> {
    const cached = await (await cache?.match(url))?.blob();
    if (cached) count(bytes);
    const blob = cached ?? (await (await fetchCounting(url, count)).blob());
    // Some hosts answer with a web page for a file that they lack.
    if (blob.size !== bytes) throw new Error('A file is damaged.');
    // If the storage is full, the file is only fetched again next time.
    if (!cached) await cache?.put(url, new Response(blob)).catch(() => {});
    return [name, blob];
  }
  return Object.fromEntries(await Promise.all(files.map(load)));
}
