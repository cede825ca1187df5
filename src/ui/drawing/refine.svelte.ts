import { onFrame } from '../page/clock.ts';

/** Works out a picture within a time limit, and again in each frame until it has all its detail. */
export function refine<Picture extends { complete: boolean }>(
  milliseconds: () => number,
  make: (deadline: number) => Picture,
): { readonly current: Picture } {
  let passes = $state(0);
  const picture = $derived.by(() => {
    void passes;
    return make(performance.now() + milliseconds());
  });
  onFrame(() => picture.complete || passes++);
  return {
    get current() {
      return picture;
    },
  };
}
