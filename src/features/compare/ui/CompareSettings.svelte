<script lang="ts">
  import { getSession } from '../../../shell/page/context.ts';
  import { PICTURE_COMMANDS } from '../../explore/commands.ts';

  const { settings } = getSession();
</script>

<div>
  <label>
    <input type="checkbox" bind:checked={settings.showGhost} />{PICTURE_COMMANDS.unexplored.label}
  </label>
</div>
