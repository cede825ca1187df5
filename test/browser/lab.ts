import { expect } from './app.ts';

export const PROGRAMS = 'test/fixtures/programs';

export function labOn(page, app) {
  const editor = page.getByRole('textbox', { name: 'Program or output' });
  const verdict = page.getByRole('region', { name: 'Verdict' });
  async function write(text) {
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  }
  return {
    editor,
    verdict,
    write,
    output: page.getByRole('group', { name: 'Printed text' }),
    lit: editor.locator('[aria-current]'),
    says: (text) => expect(verdict).toContainText(text, { timeout: 120_000 }),
    async run(text) {
      await write(text);
      await app.press('Run');
    },
    open: (files) =>
      page.getByLabel('Open files').setInputFiles(
        Object.entries(files).map(([name, text]) => ({
          name,
          mimeType: 'text/plain',
          buffer: Buffer.from(text),
        })),
      ),
  };
}
