<script lang="ts">
  import type { Notation } from '../../../../problems/queens/notation.ts';
  import type { SceneNode } from '../../../../core/tree/scene.ts';
  import { describeNode } from '../../../../core/tree/describe-node.ts';
  import Tooltip from '../../../../shell/controls/Tooltip.svelte';
  import SmallBoard from '../../../../shell/drawing/SmallBoard.svelte';

  const {
    sceneNode,
    notation,
    lastShownStep,
  }: { sceneNode: SceneNode; notation: Notation; lastShownStep: number } = $props();
  const { board } = $derived(sceneNode.node);
  const { title, facts } = $derived(describeNode(sceneNode.node, notation, lastShownStep));
</script>

<Tooltip x={sceneNode.x} y={sceneNode.y} radius={sceneNode.radius + 5}>
  <SmallBoard queens={board.queens} blocked={board.puzzle.blocked} {notation} size={5.5} />
  <div>
    <b>{title}</b>
    {#each facts as fact (fact)}<p class="muted">{fact}</p>{/each}
  </div>
</Tooltip>
