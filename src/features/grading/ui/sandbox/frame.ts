/** The worker inherits this Content-Security-Policy, so it cannot make network requests. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/**
 * The frame does not run the program itself. It starts a worker for that, because a worker cannot
 * navigate to another page. It also answers pings, so that the page can tell a busy worker from a
 * process that has crashed.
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

/** Creates an iframe with an opaque origin, so it can reach neither storage nor the page. */
export function createFrame(): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  return Object.assign(frame, { hidden: true, srcdoc: HTML });
}

/**
 * Tests whether the page's policy allows inline scripts. The frame inherits that policy, and could
 * not report that its own script was blocked.
 */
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
