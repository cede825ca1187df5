import { build, type Plugin, type Rolldown } from 'vite';
import { LICENCES_FILE, noticeOf } from './licence-plugins.ts';

const SUFFIX = '?script';
const PACKAGE_FOLDER = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;

/** Gives `import text from './module.ts?script'` the module as one script, for a worker with no origin. */
export function scriptText(target: string[]): Plugin {
  const packages = new Set<string>();
  return {
    name: 'script-text',
    load: {
      order: 'pre',
      async handler(id) {
        if (!id.endsWith(SUFFIX)) return;
        const lib = { entry: id.slice(0, -SUFFIX.length), formats: ['es' as const] };
        const built = await build({
          configFile: false,
          logLevel: 'silent',
          build: { write: false, target, lib, rolldownOptions: { output: { minify: true } } },
        });
        const [{ output }] = built as Rolldown.RolldownOutput[];
        for (const file of output[0].moduleIds) {
          if (!file.startsWith('\0')) this.addWatchFile(file.split('?')[0]);
          const [folder] = PACKAGE_FOLDER.exec(file) ?? [];
          if (folder) packages.add(folder);
        }
        return `export default ${JSON.stringify(output[0].code)};`;
      },
    },
    // Vite's list of licences does not see the packages inside a text.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const licences = bundle[LICENCES_FILE];
        if (licences?.type === 'asset')
          licences.source += [...packages].sort().map(noticeOf).join('');
      },
    },
  };
}
