<script lang="ts">
  import { formatCompact } from '../../core/text/format.ts';
  import { MIN_RATE, type Player } from '../../core/playback/player.svelte.ts';

  /** The slider is logarithmic: each notch multiplies the speed by the same factor. */
  const NOTCHES = 60;

  const { player }: { player: Player } = $props();
  const { rate, maxRate } = $derived(player);
  const logRange = $derived(Math.log(maxRate / MIN_RATE));
  const rateText = $derived(
    rate < 10 ? String(+rate.toFixed(1)) : formatCompact(Number(rate.toPrecision(2))),
  );

  function onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const notch = currentTarget.valueAsNumber;
    player.adjustRate(MIN_RATE * Math.exp((logRange * notch) / NOTCHES));
  }
</script>

<div class="fades">
  <label>
    <span class="muted">Speed</span>
    <input
      type="range"
      min="0"
      max={NOTCHES}
      value={Math.round((NOTCHES * Math.log(rate / MIN_RATE)) / logRange)}
      aria-valuetext="{rateText} steps per second"
      oninput={onInput}
    />
  </label>
  <span class="rate small" aria-hidden="true">{rateText} <span class="muted">steps/s</span></span>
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
