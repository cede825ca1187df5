<script lang="ts">
  import { getSession } from '../../../shell/page/context.ts';
  import type { ExploreModel } from '../explore-model.ts';
  import { listPanels } from '../link.ts';
  import PanelChoice from './PanelChoice.svelte';
  import PanelSizes from './PanelSizes.svelte';

  const { model }: { model: ExploreModel } = $props();
  const session = getSession();
</script>

<PanelChoice panels={listPanels(model.route)} onchange={(panels) => session.change({ panels })} />

<PanelSizes
  sliders={[
    ['boardShare', `${session.presenter.stateName} width`],
    ['treeShare', 'Tree height'],
    ['codeShare', 'Code width'],
  ]}
/>
