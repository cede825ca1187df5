<script lang="ts">
  import { DEFAULT_SHARES, SHARE_RANGE, type PanelShare } from '../../../shell/storage/settings.ts';
  import { clamp } from '../../../core/tree/viewport.ts';
  import { getTheme, getSession } from '../../../shell/page/context.ts';

  /** Sets the share of the panel before it. `down` is for panels that lie one above the other. */
  const { share, down = false }: { share: PanelShare; down?: boolean } = $props();
  const { settings } = getSession();
  const theme = getTheme();

  function drag({
    currentTarget,
    pointerId,
    clientX,
    clientY,
  }: PointerEvent & { currentTarget: HTMLElement }) {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.parentElement!.getBoundingClientRect();
    settings[share] = clamp(
      down ? (clientY - top) / height : (clientX - left) / width,
      ...SHARE_RANGE,
    );
  }
</script>

<!-- The settings menu has a slider for each, for the keyboard. -->
{#if theme.roomy}
  <div
    class={{ down }}
    role="presentation"
    title="Drag to resize, or double-click to reset"
    onpointerdown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
    onpointermove={drag}
    ondblclick={() => (settings[share] = DEFAULT_SHARES[share])}
  ></div>
{/if}

<style>
  div {
    z-index: 2;
    display: grid;
    flex: 0 0 calc(var(--gap) + 4px);
    margin-inline: calc(-1 * var(--gap) - 2px);
    cursor: col-resize;
    place-items: center;
    touch-action: none;
    user-select: none;

    &::after {
      content: '';
      width: 3px;
      height: 1.6rem;
      border-radius: 2px;
      background: var(--line);
    }

    &:hover::after {
      background: var(--placed);
    }

    :global([data-idle]) & {
      opacity: 0;
    }
  }

  .down {
    margin: calc(-1 * var(--gap) - 2px) 0;
    cursor: row-resize;

    &::after {
      width: 1.6rem;
      height: 3px;
    }
  }
</style>
