<script lang="ts">
  import { range } from 'd3-array';
  import { formatInteger } from '../../../core/text/format.ts';
  import { getSession } from '../../../shell/page/context.ts';

  /** The numbers would be hard to read on a darker tint. */
  const MAX_TINT_PERCENT = 54;

  /** `heat[row][col]` is how many of the `count` solutions have a queen on that square. */
  const { heat, count }: { heat: number[][]; count: number } = $props();
  const session = getSession();
  const { notation } = $derived(session);
  const indices = $derived(range(notation.n));
  const [min, max] = $derived([Math.min(...heat.flat()), Math.max(...heat.flat())]);
  /** A cell has room for two digits, so larger counts are shown as percentages. */
  const inPercent = $derived(max > 99);
  const toColour = (uses: number) =>
    `color-mix(in srgb, var(--placed) ${(MAX_TINT_PERCENT * (uses - min)) / (max - min || 1)}%, var(--background))`;
</script>

<table>
  <caption class="muted small">
    The {inPercent ? 'percentage' : 'number'} of solutions that use each square
  </caption>
  <tbody>
    <tr>
      <td></td>
      {#each indices as x (x)}<th scope="col">{notation.xLabel(x)}</th>{/each}
    </tr>
    {#each indices as y (y)}
      <tr style:height="{Math.min(4, 20 / (notation.n + 1))}rem">
        <th scope="row">{notation.yLabel(y)}</th>
        {#each indices as x (x)}
          {const square = $derived(notation.squareAt([y, x]))}
          {const uses = $derived(heat[square[0]][square[1]])}
          <td
            style:background={toColour(uses)}
            title="{notation.square(square)}: {formatInteger(uses)}"
          >
            {inPercent ? Math.round((100 * uses) / count) : uses}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: calc(100% - 1.2rem);
    margin: 0 0.75rem 0.6rem 0.45rem;
    border-spacing: 1px;
    font-size: var(--small);
    text-align: center;
    table-layout: fixed;
  }

  caption {
    padding: 0.4rem 0 0 0.3rem;
    caption-side: bottom;
    text-align: left;
  }

  th {
    color: var(--muted);
    font-weight: 400;
  }

  td {
    padding: 0;
    border-radius: 2px;
  }
</style>
