<script lang="ts">
  import type { Findings } from '../../app/lab/findings.svelte.ts';
  import { searchMarks, withAttacks } from '../../app/lab/shown-board.ts';
  import { narrate } from '../../lab/narration.ts';
  import { isSolution } from '../../lab/outputs/reported-board.ts';
  import { describeFlaw } from '../../lab/sentences.ts';
  import { Notation } from '../../notation/notation.ts';
  import { capitalise } from '../../notation/numbers.ts';
  import { meaningOf } from '../../render/board/board-marks.ts';
  import { SYMBOLS } from '../../render/symbols.ts';
  import { describeStep, headlineOf } from '../../text/steps.ts';
  import MovingBoard from '../board/MovingBoard.svelte';
  import Panel from '../controls/Panel.svelte';
  import SymbolIcon from '../drawing/SymbolIcon.svelte';

  const { findings }: { findings: Findings } = $props();
  const { board, explorer, report, isHidden } = $derived(findings);
  const n = $derived(report.n!);
  const notation = $derived(board ? new Notation(board.n || n) : findings.notation!);
  const transport = $derived(board ? undefined : explorer?.transport);
  const { step, event } = $derived(explorer?.moment ?? { step: 0, event: undefined });
  const wrong = $derived(!isHidden && report.student?.wrong?.step === step && report.student.wrong);

  const marks = $derived(board ? withAttacks(board.queens, notation.n) : searchMarks(findings));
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
  <MovingBoard explorer={board ? undefined : explorer} {marks} {notation} />
  <div role="status" aria-live={transport?.direction || transport?.fast ? 'off' : 'polite'}>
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
