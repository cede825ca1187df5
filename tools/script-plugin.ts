import { build, type Plugin, type Rolldown } from 'vite';

const SUFFIX = '?script';

/** Gives `import text from './module.ts?script'` the module as one script, for a worker with no origin. */
export const scriptText = (target: string[]): Plugin => ({
  name: 'script-text',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(SUFFIX)) return;
    const lib = { entry: id.slice(0, -SUFFIX.length), formats: ['es' as const] };
    const built = await build({
      configFile: false,
      logLevel: 'silent',
      build: { write: false, target, lib },
    });
    const [{ output }] = built as Rolldown.RolldownOutput[];
    for (const file of output[0].moduleIds) this.addWatchFile(file.split('?')[0]);
    return `export default ${JSON.stringify(output[0].code)};`;
  },
});
