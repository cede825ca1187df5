<script lang="ts">
  import { describeNode } from '../../../../core/tree/describe-node.ts';
  import type { SceneNode } from '../../../../core/tree/scene.ts';
  import type { TreePresenter } from '../../../../core/tree/tree-presenter.ts';
  import Tooltip from '../../../../shell/controls/Tooltip.svelte';
  import StateThumbnail from '../../../../shell/drawing/StateThumbnail.svelte';

  const {
    sceneNode,
    presenter,
    lastShownStep,
  }: { sceneNode: SceneNode; presenter: TreePresenter; lastShownStep: number } = $props();

  const { title, facts } = $derived(describeNode(sceneNode.node, presenter, lastShownStep));
</script>

<Tooltip
  x={sceneNode.x}
  y={sceneNode.y}
  radius={(sceneNode.text ? sceneNode.halfWidth : sceneNode.radius) + 5}
>
  <StateThumbnail {presenter} state={sceneNode.node.state} size={5.5} />
  <div>
    <b>{title}</b>
    {#each facts as fact (fact)}<p class="muted">{fact}</p>{/each}
  </div>
</Tooltip>
