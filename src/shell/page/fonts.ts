import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import mono from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2';

/** Settles once the fonts have loaded. A canvas does not redraw its text by itself when they do. */
export const fontsLoaded: Promise<unknown> = Promise.allSettled(
  Object.entries({ Inter: inter, 'JetBrains Mono': mono }).map(([family, url]) => {
    const face = new FontFace(family, `url(${url})`, { weight: '100 800', display: 'swap' });
    document.fonts.add(face);
    return face.load();
  }),
);
