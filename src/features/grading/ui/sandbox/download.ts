/** Fetches one of the app's own files. `onBytes` gets the size of each part that arrives. */
export async function fetchCounting(
  url: string,
  onBytes: (count: number) => void,
): Promise<Response> {
  const { ok, body } = await fetch(url);
  if (!ok) throw new Error('A file is missing.');
  const counting = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(body!.pipeThrough(counting));
}
