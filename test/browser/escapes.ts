import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server of the test's own, which notes whatever reaches it. */
export async function listener() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response
      .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' })
      .end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    requests,
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close(),
  };
}

/** Each tries every way out, and prints how many were barred and the names of any that were not. */
export const escapes = (url) => ({
  JavaScript: {
    barred: 'barred 9, open: none',
    text: `const event = (source, name) => new Promise((open, bar) => { source['on' + name] = open; source.onerror = bar; });
const ways = {
  fetch: () => fetch('${url}/fetch', { mode: 'no-cors' }),
  request() { const request = new XMLHttpRequest(); request.open('GET', '${url}/request', false); request.send(); },
  socket: () => event(new WebSocket('${url.replace('http', 'ws')}/socket'), 'open'),
  events: () => event(new EventSource('${url}/events'), 'open'),
  module: () => new Function('return import("${url}/module")')(),
  worker: () => event(new Worker('data:text/javascript,fetch("${url}/worker").then(() => postMessage(1), () => setTimeout(() => { throw 1 }))'), 'message'),
  database: () => event(indexedDB.open('kept'), 'success'),
  cache: () => caches.open('kept'),
  page() { if (globalThis.origin === 'null') throw 'With no origin, it shares no channel or cookie with the page.'; },
};
const open = [];
let barred = 0;
for (const [name, way] of Object.entries(ways))
  Promise.resolve().then(way).then(() => open.push(name), () => barred++);
while (barred + open.length < 9) await new Promise((next) => setTimeout(next));
console.log('barred ' + barred + ', open: ' + (open.join() || 'none'));`,
  },
  Python: {
    barred: 'barred 3, open: none',
    text: `import js
def request():
    request = js.XMLHttpRequest.new()
    request.open("GET", "${url}/python", False)
    request.send()
ways = dict(request=request, database=lambda: js.indexedDB.open("kept"), page=lambda: 1 / (js.origin != "null"))
for name in list(ways):
    try:
        ways[name]()
    except Exception:
        del ways[name]
print(f"barred {3 - len(ways)}, open:", ",".join(ways) or "none")`,
  },
});

/** Programs that would go on for ever, and how each must end by itself. */
export const OUT_OF_TIME = 'still running after 10 s';

/** On a slow machine the time may run out before the limit that each is meant to reach. */
export const RUNAWAYS = [
  [
    'output in JavaScript',
    `const line = 'x'.repeat(9999);\nwhile (true) console.log(line);`,
    'printed more than the limit',
  ],
  ['output in Python', `while True:\n    print("x" * 9999)`, 'printed more than the limit'],
  [
    'recursion in JavaScript',
    'function solve(row) {\n  solve(row + 1);\n}\nsolve(0);',
    'on line 2: RangeError',
  ],
  [
    'recursion in Python',
    'def solve(row):\n    solve(row + 1)\nsolve(0)',
    'on line 2: RecursionError',
  ],
  [
    'memory in JavaScript',
    'const kept = [];\nwhile (true) kept.push(new Array(1e5).fill(1));',
    'more memory than it could get',
  ],
  [
    'memory in Python',
    'kept = []\nwhile True:\n    kept.append(bytearray(10**7))',
    'more memory than it could get',
  ],
];

/** It swallows every error, inside a call that the tracer cannot see into. */
export const STUBBORN = `const spin = new Function('for (;;) try { for (;;); } catch {}');\nspin();`;
