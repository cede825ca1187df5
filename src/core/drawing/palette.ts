/**
 * The colours of the light theme. Each `StepKind` has the same colour in the state's picture, the
 * tree, the code and the sentence.
 */
export const LIGHT = {
  background: '#f6f4ef',
  panel: '#fffefc',
  /** The colour of ordinary text, and of the pieces on a board. */
  ink: '#1c2230',
  muted: '#5a6272',
  line: '#e2dfd6',
  /** The colour of the outlines of controls. */
  control: '#868b96',
  unexplored: '#cdcbc4',
  explored: '#737c8f',
  lightCell: '#f6f0e1',
  darkCell: '#ded3b8',
  checking: '#975a00',
  rejected: '#c02f26',
  placed: '#1d5bd0',
  undone: '#7a3fc2',
  solution: '#0f7543',
  // Syntax highlighting has its own hues, so that none is mistaken for a `StepKind`.
  keyword: '#9c1f6b',
  literal: '#08687a',
};

export type Palette = typeof LIGHT;
export type StepKind = 'checking' | 'rejected' | 'placed' | 'undone' | 'solution';

export const DARK: Palette = {
  background: '#11141b',
  panel: '#191d27',
  ink: '#eceef3',
  muted: '#a3abbc',
  line: '#2b3140',
  control: '#717a8e',
  unexplored: '#474f61',
  explored: '#8c96ab',
  lightCell: '#3f485c',
  darkCell: '#2d3444',
  checking: '#f5bb54',
  rejected: '#ff8b80',
  placed: '#7fb0ff',
  undone: '#c8a2ff',
  solution: '#55d494',
  keyword: '#f79ad0',
  literal: '#6fd3e3',
};

/** This palette is for a projector, which washes out anything faint. */
export const LIGHT_CONTRAST: Palette = {
  ...LIGHT,
  background: '#ffffff',
  panel: '#ffffff',
  ink: '#000000',
  muted: '#30353f',
  line: '#8d9099',
  unexplored: '#b4b4b4',
  explored: '#434a59',
  lightCell: '#fffaf0',
  darkCell: '#d6c8a4',
  checking: '#804b00',
  rejected: '#ad1c14',
  placed: '#0b47bd',
  solution: '#006633',
};

export const DARK_CONTRAST: Palette = {
  ...DARK,
  background: '#000000',
  panel: '#000000',
  ink: '#ffffff',
  muted: '#d5dae5',
  line: '#6b7385',
  unexplored: '#4f5666',
  explored: '#bcc4d6',
  darkCell: '#232937',
};

/** Exported figures and worksheets use this palette. */
export const PRINT: Palette = {
  ...LIGHT,
  panel: '#ffffff',
  unexplored: '#c4c4c4',
  explored: '#565e6e',
};
