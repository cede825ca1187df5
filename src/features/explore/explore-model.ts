import { LANGUAGES, type Language } from '../../core/listings/listing.ts';
import type { Job } from '../../core/playback/job.svelte.ts';
import type { Player } from '../../core/playback/player.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import { describeMissingStep } from '../../core/text/past-the-end.ts';
import { nQueens } from '../../problems/queens/index.ts';
import { searchOf } from '../../shell/routing/common-keys.ts';
import type { Route, RouteChange } from '../../shell/routing/route.ts';
import type { ViewContext } from '../../shell/session.svelte.ts';
import type { ViewModel } from '../../shell/view-model.ts';
import { BoardEditor } from './by-hand/board-editor.svelte.ts';
import { Explorer } from './explorer.svelte.ts';
import { WHOLE_SEARCH } from './link.ts';
import { Score } from './predict/quiz.svelte.ts';

/**
 * The model of the Explore view. It has a board editor in the mode "By hand". In the other modes it
 * has an explorer, which plays one search.
 */
export class ExploreModel implements ViewModel {
  readonly explorer: Explorer | undefined;
  readonly editor: BoardEditor | undefined;

  constructor(private readonly context: ViewContext<'explore'>) {
    const { session, position } = context;
    const { route } = this;
    if (route.mode === 'hand')
      this.editor = new BoardEditor(nQueens.normalizeSearch(route), session.runs);
    else {
      const score = route.mode === 'predict' ? session.service(Score) : undefined;
      const start = { ...position, from: route.from, to: route.to };
      this.explorer = new Explorer(
        session.runs.of(searchOf(route)),
        start,
        session.playback,
        context.route,
        score,
      );
    }
  }

  get route(): Route<'explore'> {
    return this.context.route();
  }

  get runs(): Run[] {
    return this.explorer ? [this.explorer.run] : this.editor!.runs;
  }

  get jobs(): Job[] {
    return this.runs.map(({ job }) => job);
  }

  get player(): Player | undefined {
    return this.explorer?.player;
  }

  get blocksScrollKeys(): boolean {
    return !!this.explorer;
  }

  /** A link's choice of language overrides the one that this device remembers. */
  get language(): Language {
    return this.route.code ?? this.context.session.settings.language;
  }

  /**
   * The position to write in the link. It names the requested step even if that is not counted yet.
   */
  get position(): RouteChange {
    if (!this.explorer) return this.context.position;
    const { waiting, target, step, beat } = this.explorer.player;
    return {
      step: waiting && Number.isFinite(target) ? target : step,
      beat,
      zoom: this.explorer.treeView.zoomInLink,
      // The link names the current language, so that it looks the same on another device.
      code: this.route.code ?? (this.language === LANGUAGES[0] ? undefined : this.language),
    };
  }

  checkPosition(): { problems: string[]; repair?: RouteChange } {
    const last = this.explorer?.run.lastKnownStep ?? Infinity;
    const { from } = this.route;
    const { step } = this.context.position;
    return {
      problems: [...new Set([from, step])]
        .filter((asked) => asked > last)
        .map((asked) => describeMissingStep(asked, last)),
      repair: from > last ? { step, ...WHOLE_SEARCH } : undefined,
    };
  }

  adaptCommand(
    command: 'play' | 'forward',
    usual: (() => void) | undefined,
  ): (() => void) | undefined {
    const quiz = this.explorer?.quiz;
    return quiz ? quiz.adaptCommand(command, usual) : usual;
  }

  prepareStop(): void {
    this.explorer?.quiz?.playToQuestion();
  }

  advance(): boolean {
    return !!this.explorer?.quiz?.advance();
  }
}
