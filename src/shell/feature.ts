import type { Component } from 'svelte';
import type { Command, CommandGroups } from './commands.ts';
import type { Route, ViewId } from './routing/route.ts';
import type { Session, ViewContext } from './session.svelte.ts';
import type { ViewModel } from './view-model.ts';

/** Imports a component when it is first needed, which keeps it out of the first view's download. */
export type Loader<Props extends Record<string, unknown> = Record<string, never>> = () => Promise<{
  default: Component<Props>;
}>;

/** One of the pages that the link key `view` chooses. Its keys are in the feature's `link.ts`. */
export interface View<Id extends ViewId = ViewId, Model extends ViewModel = ViewModel> {
  id: Id;
  label: string;
  /** A view without a tab is reached by a command or a link. */
  hasTab: boolean;
  /** The header offers the whole search, or only the problem and its input, or neither. */
  headerFields?: 'search' | 'problem';
  /** The title in Present, the full-screen mode for lectures. The default describes the search. */
  slideTitle?: string;
  createModel(context: ViewContext<Id>): Model;
  /**
   * An eager component is in the app's first download. A lazy one is loaded when its view opens.
   */
  component: { eager: Component<{ model: Model }> } | { lazy: Loader<{ model: Model }> };
  /** The view's own part of the settings menu. */
  settings?: Loader<{ model: Model }> | Loader;
}

/** What a feature adds to the page. The shell knows the features only in this form. */
export interface Feature {
  view?: View;
  /** Commands get a key, and a line in the help. */
  commands?: CommandGroups;
  /** `session.dialog` opens one of these by its id. */
  dialogs?: Record<string, Loader>;
  /** A strip that is shown above the view, such as the caption of a lesson. */
  banner?: { isShown(route: Route): boolean; load: Loader };
  /** A minor button is left out of the first screen and of narrow screens. */
  headerButton?: { command: Command; icon: Component; isMinor?: boolean };
  helpButtons?: { label: string; run(session: Session): void; isPrimary?: boolean }[];
}

/** Checks that a view's parts fit each other, and hides the type of its model from the shell. */
export const defineView = <Id extends ViewId, Model extends ViewModel>(
  view: View<Id, Model>,
): View => view as unknown as View;

export const findView = (features: readonly Feature[], id: ViewId): View =>
  features.find(({ view }) => view?.id === id)!.view!;
