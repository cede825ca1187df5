<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Lazy from '../controls/Lazy.svelte';
  import Menu from '../controls/Menu.svelte';
</script>

<Menu aria-label="Panels and settings" title="Panels and settings">
  {#snippet trigger()}<Sliders />{/snippet}
  <Lazy load={() => import('./Settings.svelte')} props={{}} />
</Menu>
