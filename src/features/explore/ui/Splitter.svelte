<script lang="ts">
  import {
    DEFAULT_PANEL_SIZES,
    PANEL_SIZE_RANGE,
    type PanelSizeKey,
  } from '../../../shell/storage/settings.ts';
  import { clamp } from '../../../core/tree/viewport.ts';
  import { getTheme, getSession } from '../../../shell/page/context.ts';

  interface Props {
    /** The setting that holds the size of the panel before the splitter. */
    setting: PanelSizeKey;
    /** True if the panels are above each other, so that the splitter is dragged up and down. */
    vertical?: boolean;
  }

  const { setting, vertical = false }: Props = $props();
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
    settings[setting] = clamp(
      vertical ? (clientY - top) / height : (clientX - left) / width,
      ...PANEL_SIZE_RANGE,
    );
  }
</script>

<!-- Keyboard users resize the panels with the sliders in the settings menu. -->
{#if theme.isLargeScreen}
  <div
    class={{ vertical }}
    role="presentation"
    title="Drag to resize, or double-click to reset"
    onpointerdown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
    onpointermove={drag}
    ondblclick={() => (settings[setting] = DEFAULT_PANEL_SIZES[setting])}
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

  .vertical {
    margin: calc(-1 * var(--gap) - 2px) 0;
    cursor: row-resize;

    &::after {
      width: 1.6rem;
      height: 3px;
    }
  }
</style>
