/** The worker inherits this, so it can make no request. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/**
 * The frame runs none of the program. It starts the worker, which has no document to navigate, and
 * answers pings, so that the page can tell a busy worker from a process that has died.
 */
const HTML = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: { url, start }, ports: [port, control] }) => {
  control.onmessage = () => control.postMessage('alive');
  try {
    const worker = new Worker(url, { type: 'module' });
    worker.onerror = (event) => {
      event.preventDefault();
      control.postMessage(event.message ? 'failed' : 'blocked');
    };
    worker.postMessage(start, [port]);
  } catch {
    control.postMessage('blocked');
  }
};</${'script'}>`;

export type FrameMessage = 'alive' | 'failed' | 'blocked';

/** A frame that has no origin, and so no storage and no way to the page. */
export function createFrame(): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  return Object.assign(frame, { hidden: true, srcdoc: HTML });
}

/** The frame inherits the page's policy, and could not report that its own script was blocked. */
export function allowsInlineScripts(): boolean {
  const script = document.createElement('script');
  try {
    script.text = 'document.currentScript.dataset.ran = true';
  } catch {
    // The policy requires Trusted Types.
    return false;
  }
  document.head.appendChild(script).remove();
  return !!script.dataset.ran;
}
