<script lang="ts">
  import { findFunctions } from '../../../core/listings/functions.ts';
  import { LANGUAGE_NAMES, type Language } from '../../../core/listings/listing.ts';
  import { problemById } from '../../../problems/index.ts';
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import { searchOf } from '../../../shell/routing/common-keys.ts';
  import type { TemplateModel } from '../model.ts';
  import { TEMPLATE_PROBLEMS, writeProgram } from '../programs.ts';
  import Program from './Program.svelte';

  const { model }: { model: TemplateModel } = $props();
  const session = getSession();
  const route = $derived(model.getRoute());
  const language = $derived(route.code ?? session.settings.language);
  const next = $derived(TEMPLATE_PROBLEMS.findIndex(({ id }) => id === route.problem) + 1);
  const beside = $derived(
    route.beside ? problemById(route.beside) : TEMPLATE_PROBLEMS[next % TEMPLATE_PROBLEMS.length],
  );
  const searches = $derived([searchOf(route), beside.createSearch({ goal: route.goal })]);
  const programs = $derived(searches.map((search) => writeProgram(search, language, route)));
  const solvers = $derived(programs.map((lines) => findFunctions(lines)[0].lines));
  const differing = $derived(solvers[0].map(({ code }, at) => code !== solvers[1][at].code));
  const count = $derived(differing.filter(Boolean).length);

  function chooseLanguage(code: Language): void {
    session.settings.language = code;
    session.change({ code });
  }
</script>

<div class="column view">
  <div class="row">
    <p role="status">
      <b>Choose, explore, un-choose.</b> Every backtracking search has this <code>solve</code>.
      {count
        ? `Here only the ${count} shaded lines differ.`
        : 'Here it is the same, line for line.'}
    </p>
    <span class="push fades">
      <Segmented
        label="Language"
        options={LANGUAGE_NAMES}
        value={language}
        onchange={chooseLanguage}
      />
    </span>
  </div>
  <div class="sides">
    {#each searches as search, side (side)}
      <Program
        {search}
        {language}
        {differing}
        label={side ? 'Second problem' : 'First problem'}
        lines={programs[side]}
        onchoose={(id) =>
          session.change(side ? { beside: id } : { problem: id, beside: beside.id })}
      />
    {/each}
  </div>
</div>

<style>
  .view {
    flex: 1;
    min-height: 0;
  }

  p {
    flex: 1 1 20rem;
    padding-left: 0.3rem;
  }

  code {
    font-family: var(--mono);
  }

  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--gap);
    min-height: 0;
  }
</style>
