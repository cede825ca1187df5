<script lang="ts">
  import PanelSizes from '../../explore/ui/PanelSizes.svelte';
</script>

<PanelSizes sliders={[['callTreeShare', 'Call tree height']]} />
