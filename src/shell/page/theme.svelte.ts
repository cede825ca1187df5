import { MediaQuery } from 'svelte/reactivity';
import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import type { Session } from '../session.svelte.ts';
import {
  DARK,
  DARK_CONTRAST,
  LIGHT,
  LIGHT_CONTRAST,
  type Palette,
} from '../../core/drawing/palette.ts';
import { fontsLoaded } from './fonts.ts';

/** The smallest width and height, in pixels, at which all the panels fit without scrolling. */
const LARGE_PAGE_SIZE = [940, 540];
const LARGE_EMBED_SIZE = [580, 380];

const SMALL_FONT_PX = 12;
const MIN_FONT_PX = 9;
const MIN_SLIDE_FONT_PX = 12.5;

const isNarrow = new MediaQuery('width < 36rem');
const prefersDark = new MediaQuery('prefers-color-scheme: dark');
const prefersContrast = new MediaQuery('prefers-contrast: more');

/** The colours and sizes of the page, for code that cannot use CSS, such as a canvas. */
export class Theme {
  /** The page's font size, as a multiple of 16 px. */
  scale = $state(1);
  fontsLoaded = $state(false);
  /** The minimum font size in pixels. It is larger in Present, for the back row of the room. */
  readonly minFontSize: number;
  readonly palette: Palette;
  /** True if all panels fit in the window. Otherwise they are stacked, and the page scrolls. */
  readonly isLargeScreen: boolean;
  /** True in Present on a large screen. */
  readonly isSlide: boolean;

  /** True on a phone that is held upright. */
  get isNarrowScreen(): boolean {
    return isNarrow.current;
  }

  /** The font size of the CSS class `small`, in pixels. */
  get smallFontSize(): number {
    return Math.max(SMALL_FONT_PX * this.scale, this.minFontSize);
  }

  constructor(session: Session) {
    const { settings } = session;
    const layout = $derived(session.route.layout);
    const dark = $derived(
      settings.theme === 'system' ? prefersDark.current : settings.theme === 'dark',
    );
    const [normal, contrast] = $derived(dark ? [DARK, DARK_CONTRAST] : [LIGHT, LIGHT_CONTRAST]);
    const [minWidth, minHeight] = $derived(layout === 'embed' ? LARGE_EMBED_SIZE : LARGE_PAGE_SIZE);
    this.palette = $derived(layout === 'present' || prefersContrast.current ? contrast : normal);
    this.isLargeScreen = $derived(
      innerWidth.current! >= minWidth && innerHeight.current! >= minHeight,
    );
    this.isSlide = $derived(layout === 'present' && this.isLargeScreen);
    this.minFontSize = $derived(
      Math.round((this.isSlide ? MIN_SLIDE_FONT_PX : MIN_FONT_PX) * this.scale),
    );
    void fontsLoaded.then(() => (this.fontsLoaded = true));

    $effect.pre(() => {
      const { style, dataset } = document.documentElement;
      for (const [name, colour] of Object.entries(this.palette))
        style.setProperty(`--${name}`, colour);
      style.colorScheme = dark ? 'dark' : 'light';
      dataset.layout = layout;
      dataset.space = this.isLargeScreen ? 'large' : 'stacked';
    });
  }
}
