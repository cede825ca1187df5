// This runs inside the sandbox, with a student's program.
import { runJavaScript } from '../../running/run-javascript.ts';
import type { JavaScriptTask } from '../../running/javascript/program.ts';
import { serve } from './serve.ts';

function watchRejections(report: (error: unknown) => void): void {
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    report(event.reason);
  };
}

serve(async () => ({
  run: (task, send) => runJavaScript(task as JavaScriptTask, send, watchRejections),
}));
