import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { joinSources } from '../src/features/grading/running/java/join-sources.ts';

const FOLDER = 'src/features/grading/running/java';

/** Puts Queenscope.java beside the app's page, so that a course can link to it. */
export const javaRecorder = (): Plugin => ({
  name: 'java-recorder',
  generateBundle() {
    const names = readdirSync(FOLDER).filter((name) => name.endsWith('.java'));
    const source = joinSources(
      names.sort().map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8')),
    );
    this.emitFile({ type: 'asset', fileName: 'Queenscope.java', source });
  },
});
