<script lang="ts">
  import type { Notation } from '../../notation/notation.ts';
  import type { Mark } from '../../render/tree/scene.ts';
  import { describeNode } from '../../text/nodes.ts';
  import Tooltip from '../controls/Tooltip.svelte';
  import SmallBoard from '../drawing/SmallBoard.svelte';

  const {
    mark,
    notation,
    lastShownStep,
  }: { mark: Mark; notation: Notation; lastShownStep: number } = $props();
  const { board } = $derived(mark.node);
  const { title, facts } = $derived(describeNode(mark.node, notation, lastShownStep));
</script>

<Tooltip x={mark.x} y={mark.y} radius={mark.radius + 5}>
  <SmallBoard queens={board.queens} blocked={board.puzzle.blocked} {notation} size={5.5} />
  <div>
    <b>{title}</b>
    {#each facts as fact (fact)}<p class="muted">{fact}</p>{/each}
  </div>
</Tooltip>
