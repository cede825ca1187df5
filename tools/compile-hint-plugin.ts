import type { Plugin } from 'vite';

/**
 * Has Chromium compile each script in the background as it arrives, and not function by function
 * while a view is built. The hint only counts on a script's first line, so it is added last.
 */
export const compileHint = (): Plugin => ({
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
});
