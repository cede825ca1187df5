import type { RequestListener } from 'node:http';
import finalHandler from 'finalhandler';
import serveStatic from 'serve-static';

/**
 * Returns a handler that serves the files of a folder. It caches nothing, so a rebuild needs no
 * restart.
 */
export function serveFolder(folder: string): RequestListener {
  const sendFile = serveStatic(folder, {
    extensions: ['html'],
    redirect: false,
    // A sandboxed iframe has no origin, and loads scripts and fonts only if any origin may.
    setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
  });
  return (request, response) => {
    // In any other `env`, an error's reply shows its stack, with this machine's paths.
    const sendError = finalHandler(request, response, { env: 'production' });
    try {
      sendFile(request, response, sendError);
    } catch {
      // serve-static throws on a URL that it cannot parse.
      sendError({ status: 400 });
    }
  };
}
