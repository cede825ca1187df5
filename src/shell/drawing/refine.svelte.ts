import { onFramesWhile } from '../page/clock.svelte.ts';

/** Works out a picture again in each frame, until it has all its detail. */
export function refine<Picture extends { complete: boolean }>(
  make: () => Picture,
): { readonly current: Picture } {
  let passes = $state(0);
  const picture = $derived.by(() => {
    void passes;
    return make();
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
