<script lang="ts">
  import { pathData } from '../../render/pen.ts';
  import { SKIPPED, SYMBOLS, type Symbol } from '../../render/symbols.ts';
  import type { Slot } from '../../trace/frame.ts';

  /** The slots come joined by commas, so that a frame that has not changed is not drawn again. */
  const { slots, col }: { slots: string; col: number | undefined } = $props();

  const PITCH = 16;
  const SLOT_SYMBOLS: Record<Exclude<Slot, 'excluded'>, Symbol> = {
    untried: { colour: 'control', filled: true, path: (path, x, y) => path.circle(x, y, 1.2) },
    rejected: SYMBOLS.attacked,
    option: SYMBOLS.checking,
    queen: SYMBOLS.placed,
    done: SYMBOLS.undone,
    skipped: SKIPPED,
  };

  const joined = $derived(slots);
  const each = $derived(joined.split(','));
  const width = $derived(each.length * PITCH);
</script>

<svg viewBox="0 0 {width} {PITCH}" style:width="{width / 16}rem" aria-hidden="true">
  <rect y="0.5" {width} height={PITCH - 1} rx="3" fill="var(--tint)" />
  <rect
    x={(col ?? 0) * PITCH + 0.5}
    y="0.5"
    width={PITCH - 1}
    height={PITCH - 1}
    rx="3"
    fill="var(--panel)"
    stroke="var(--control)"
    visibility={col === undefined ? 'hidden' : undefined}
  />
  {#each Object.entries(SLOT_SYMBOLS) as [slot, symbol] (slot)}
    <path
      d={pathData((path) =>
        each.forEach((own, at) => own === slot && symbol.path(path, (at + 0.5) * PITCH, PITCH / 2)),
      )}
      fill={symbol.filled ? `var(--${symbol.colour})` : 'none'}
      stroke={symbol.filled ? 'none' : `var(--${symbol.colour})`}
    />
  {/each}
</svg>

<style>
  svg {
    min-width: 0;
    height: 1rem;
  }

  path {
    stroke-width: 1.3;
    stroke-linecap: round;
  }
</style>
