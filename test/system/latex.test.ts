import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { queenscope } from '../cli/queenscope.ts';
import { scratchFolder } from './scratch.ts';

test.each([
  '4 --of tree',
  '8 --of tree',
  '16 --of tree --from 5000 --to 5400',
  '8 --of board --strategy forward --step 12 --numbering chess',
  '32 --of board --first --step 900',
  '--problem subsets --input - --of tree',
])('pdfLaTeX compiles figure %s', (flags) => {
  const cwd = scratchFolder();
  writeFileSync(
    `${cwd}/figure.tex`,
    queenscope(`figure ${flags} --format tikz`, 'αο ♠ é_%').stdout,
  );
  const { status, stdout } = spawnSync('pdflatex', ['-halt-on-error', 'figure.tex'], {
    cwd,
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: expect.stringContaining('figure.pdf (1 page'),
  });
});

test('a queen in TikZ is solid wherever it is in SVG', async () => {
  const cwd = scratchFolder();
  const figure = (format) => queenscope(`figure 1 --of board --format ${format}`).stdout;
  writeFileSync(`${cwd}/figure.tex`, figure('tikz'));
  spawnSync('pdflatex', ['-halt-on-error', 'figure.tex'], { cwd });
  const { stdout: png } = spawnSync('pdftoppm', ['-png', '-scale-to', '460', 'figure.pdf'], {
    cwd,
  });
  const [tikz, svg] = await Promise.all(
    [png, Buffer.from(figure('svg'))].map((image) =>
      sharp(image)
        .extract({ left: 40, top: 40, width: 380, height: 380 })
        .greyscale()
        .raw()
        .toBuffer(),
    ),
  );
  const isSolid = (at) => [-380, -1, 0, 1, 380].every((near) => svg[at + near] < 130);
  const solid = [...svg.keys()].filter(isSolid);
  expect(solid.length).toBeGreaterThan(10_000);
  expect(solid.filter((at) => tikz[at] > 170)).toEqual([]);
});
