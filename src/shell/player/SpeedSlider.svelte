<script lang="ts">
  import { formatCompact } from '../../core/text/format.ts';
  import { MIN_RATE, type Player } from '../../core/playback/player.svelte.ts';

  const NOTCHES = 60;

  const { player }: { player: Player } = $props();
  const { rate, maxRate } = $derived(player);
  const range = $derived(Math.log(maxRate / MIN_RATE));
  const shown = $derived(
    rate < 10 ? String(+rate.toFixed(1)) : formatCompact(Number(rate.toPrecision(2))),
  );

  function onInput({
    currentTarget: { valueAsNumber: notch },
  }: {
    currentTarget: HTMLInputElement;
  }) {
    player.adjustRate(MIN_RATE * Math.exp((range * notch) / NOTCHES));
  }
</script>

<div class="fades">
  <label>
    <span class="muted">Speed</span>
    <input
      type="range"
      min="0"
      max={NOTCHES}
      value={Math.round((NOTCHES * Math.log(rate / MIN_RATE)) / range)}
      aria-valuetext="{shown} steps per second"
      oninput={onInput}
    />
  </label>
  <span class="rate small" aria-hidden="true">{shown} <span class="muted">steps/s</span></span>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    padding-left: 0.3rem;
  }

  label,
  input {
    flex: 1;
    min-width: 0;
  }

  input {
    width: 0;
    height: max(1.5rem, var(--target));
  }

  .rate {
    width: 5.6rem;
    text-align: right;
    white-space: nowrap;
  }
</style>
