<script lang="ts">
  import type { Findings } from '../findings.svelte.ts';
  import { searchOverlay, withAttacks } from '../shown-board.ts';
  import { narrate } from '../narration.ts';
  import { isSolution } from '../../grading/outputs/reported-board.ts';
  import { describeFlaw } from '../../grading/sentences.ts';
  import { Notation } from '../../../problems/queens/notation.ts';
  import { capitalise } from '../../../core/text/format.ts';
  import { meaningOf } from '../../../problems/queens/drawing/board-overlay.ts';
  import { SYMBOLS } from '../../../core/drawing/symbols.ts';
  import { describeStep, headlineOf } from '../../../problems/queens/sentences/steps.ts';
  import MovingBoard from '../../explore/ui/board/MovingBoard.svelte';
  import Panel from '../../../shell/controls/Panel.svelte';
  import SymbolIcon from '../../../shell/drawing/SymbolIcon.svelte';

  const { findings }: { findings: Findings } = $props();
  const { board, explorer, report, isHidden } = $derived(findings);
  const n = $derived(report.n!);
  const notation = $derived(board ? new Notation(board.n || n) : findings.notation!);
  const player = $derived(board ? undefined : explorer?.player);
  const { step, event } = $derived(explorer?.snapshot ?? { step: 0, event: undefined });
  const wrong = $derived(!isHidden && report.student?.wrong?.step === step && report.student.wrong);

  const overlay = $derived(board ? withAttacks(board.queens, notation.n) : searchOverlay(findings));
  const isMissing = $derived(
    board
      ? board.n === n && isSolution(board)
      : !report.student && report.cost!.missed.some((missed) => missed.step === step),
  );
  const meaning = $derived(
    isMissing ? 'checking' : board || wrong ? 'attacked' : event && meaningOf(event),
  );
  const [headline, sentence] = $derived.by(() => {
    if (isMissing) return ['Missing solution', 'This is a solution, and it is never reported.'];
    if (board) return ['Invalid board', `${capitalise(describeFlaw(board, n))}.`];
    if (wrong && report.marks.verdict === 'unsure') return ['A doubtful decision', wrong.sentence];
    if (wrong && wrong.isNext) return ['The next move is wrong', wrong.sentence];
    if (wrong) return ['The first wrong decision', wrong.sentence];
    if (report.student || !event) return narrate(event, notation);
    return [`A right search: ${headlineOf(event).toLowerCase()}`, describeStep(event, notation)];
  });
</script>

<Panel title="Board">
  <MovingBoard explorer={board ? undefined : explorer} {overlay} {notation} />
  <div role="status" aria-live={player?.direction || player?.fast ? 'off' : 'polite'}>
    <strong style:color={meaning && `var(--${meaning})`}>
      {#if meaning}<SymbolIcon symbol={SYMBOLS[meaning]} />{/if}{headline}
    </strong>
    <p>{sentence}</p>
  </div>
</Panel>

<style>
  div {
    flex: none;
    min-height: 5.3rem;
    padding: 0.35rem 0.75rem;
    border-top: 1px solid var(--line);
  }

  strong {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
</style>
