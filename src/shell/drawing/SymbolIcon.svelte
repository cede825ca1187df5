<script lang="ts">
  import { pathData } from '../../core/drawing/pen.ts';
  import type { Symbol } from '../../core/drawing/symbols.ts';

  const { symbol }: { symbol: Symbol } = $props();
  const colour = $derived(`var(--${symbol.colour})`);
</script>

<svg viewBox="-6.5 -6.5 13 13" aria-hidden="true">
  <path
    d={pathData((path) => symbol.path(path, 0, 0))}
    opacity={symbol.faint ? 0.3 : undefined}
    fill={symbol.filled ? colour : 'none'}
    stroke={symbol.filled ? 'none' : colour}
  />
</svg>

<style>
  svg {
    flex: none;
    width: 1.05em;
    height: 1.05em;
    stroke-width: 1.5;
    stroke-linecap: round;
  }
</style>
