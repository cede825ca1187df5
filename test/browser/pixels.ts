/**
 * The squares of the board that are more than their plain colour, as [y, x] from the top left. Given
 * the name of a colour of the palette, only those that have some of it.
 */
export const markedSquares = (page, colour) =>
  page.getByRole('grid', { name: 'Board' }).evaluate((grid, colour) => {
    const canvas = grid.parentElement.querySelector('canvas');
    const n = grid.children.length;
    const cell = canvas.width / n;
    const rgb = (name) =>
      getComputedStyle(canvas)
        .getPropertyValue(`--${name}`)
        .match(/\w\w/g)
        .map((hex) => parseInt(hex, 16));
    const marked = [];
    for (let y = 0; y < n; y++) {
      for (let x = 0; x < n; x++) {
        const { data } = canvas
          .getContext('2d')
          .getImageData(x * cell + 2, y * cell + 2, cell - 4, cell - 4);
        const wanted = rgb(colour ?? ((n - 1 - y + x) % 2 ? 'lightCell' : 'darkCell'));
        const isWanted = (at) =>
          wanted.every((value, part) => Math.abs(data[at + part] - value) < 12);
        let found = false;
        for (let at = 0; at < data.length; at += 4) found ||= isWanted(at) === !!colour;
        if (found) marked.push([y, x]);
      }
    }
    return marked;
  }, colour);
