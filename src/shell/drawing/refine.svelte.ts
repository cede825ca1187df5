import { onFramesWhile } from '../page/clock.svelte.ts';

/** Computes a picture again in each frame until it is complete, so that no frame takes too long. */
export function refineEachFrame<Picture extends { complete: boolean }>(
  compute: () => Picture,
): { readonly current: Picture } {
  let passes = $state(0);
  const picture = $derived.by(() => {
    // Reading the counter makes Svelte compute the picture again each time it goes up.
    void passes;
    return compute();
  });
  onFramesWhile(
    () => !picture.complete,
    () => passes++,
  );
  return {
    get current() {
      return picture;
    },
  };
}
