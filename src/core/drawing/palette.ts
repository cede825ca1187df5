/** Each `Meaning` has the same colour in the state's picture, the tree, the code and the sentence. */
export const LIGHT = {
  ground: '#f6f4ef',
  panel: '#fffefc',
  ink: '#1c2230',
  muted: '#5a6272',
  line: '#e2dfd6',
  control: '#868b96',
  ghost: '#cdcbc4',
  explored: '#737c8f',
  lightSquare: '#f6f0e1',
  darkSquare: '#ded3b8',
  checking: '#975a00',
  attacked: '#c02f26',
  placed: '#1d5bd0',
  undone: '#7a3fc2',
  solution: '#0f7543',
  // Syntax highlighting has its own hues, so that none is mistaken for a `Meaning`.
  keyword: '#9c1f6b',
  literal: '#08687a',
};

export type Palette = typeof LIGHT;
export type Meaning = 'checking' | 'attacked' | 'placed' | 'undone' | 'solution';

export const DARK: Palette = {
  ground: '#11141b',
  panel: '#191d27',
  ink: '#eceef3',
  muted: '#a3abbc',
  line: '#2b3140',
  control: '#717a8e',
  ghost: '#474f61',
  explored: '#8c96ab',
  lightSquare: '#3f485c',
  darkSquare: '#2d3444',
  checking: '#f5bb54',
  attacked: '#ff8b80',
  placed: '#7fb0ff',
  undone: '#c8a2ff',
  solution: '#55d494',
  keyword: '#f79ad0',
  literal: '#6fd3e3',
};

/** For a projector, which washes out anything faint. */
export const LIGHT_CONTRAST: Palette = {
  ...LIGHT,
  ground: '#ffffff',
  panel: '#ffffff',
  ink: '#000000',
  muted: '#30353f',
  line: '#8d9099',
  ghost: '#b4b4b4',
  explored: '#434a59',
  lightSquare: '#fffaf0',
  darkSquare: '#d6c8a4',
  checking: '#804b00',
  attacked: '#ad1c14',
  placed: '#0b47bd',
  solution: '#006633',
};

export const DARK_CONTRAST: Palette = {
  ...DARK,
  ground: '#000000',
  panel: '#000000',
  ink: '#ffffff',
  muted: '#d5dae5',
  line: '#6b7385',
  ghost: '#4f5666',
  explored: '#bcc4d6',
  darkSquare: '#232937',
};

export const PRINT: Palette = { ...LIGHT, panel: '#ffffff', ghost: '#c4c4c4', explored: '#565e6e' };
