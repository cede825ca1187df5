import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { APP_FOLDER } from '../serve.ts';
import { serveFolder } from '../static-files.ts';

const HOST = '127.0.0.1';
/** A browser keeps drafts and settings for each port apart, so every command tries this one first. */
const PORT = 8093;

/** Serves the app, and the latest recording for it to show. No request can start a run. */
export class Viewer {
  /** Only the page whose address has this can read the recording. */
  private readonly token = randomBytes(16).toString('hex');
  private readonly sendApp = serveFolder(APP_FOLDER);
  private readonly server = createServer((request, response) => {
    if (request.url === `/recordings/${this.token}`) this.sendRecording(request, response);
    else this.sendApp(request, response);
  });
  private text = '';
  private version = 0;

  /** `isWatching` tells the page to keep asking for a newer recording. */
  constructor(private readonly isWatching: boolean) {}

  /** Starts to serve, if it has not yet, and returns the address of the page. */
  async show(runFile: string): Promise<string> {
    this.text = runFile;
    this.version++;
    if (!this.server.listening) await this.listen(PORT).catch(() => this.listen(0));
    const { port } = this.server.address() as AddressInfo;
    return `http://${HOST}:${port}/#view=lab&recording=${this.token}`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private listen(port: number): Promise<unknown> {
    return once(this.server.listen(port, HOST), 'listening');
  }

  private sendRecording({ method, headers }: IncomingMessage, response: ServerResponse): void {
    if (method !== 'GET') return void response.writeHead(405, { Allow: 'GET' }).end();
    const tag = `"${this.version}"`;
    const isUnchanged = headers['if-none-match'] === tag;
    response.writeHead(isUnchanged ? 304 : 200, {
      'Content-Type': 'application/json; charset=utf-8',
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
      ETag: tag,
      ...(this.isWatching && { 'Queenscope-Watch': 'on' }),
    });
    response.end(isUnchanged ? undefined : this.text);
  }
}
