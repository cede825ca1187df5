// This runs inside the sandbox, with a student's program.
import { runWasm, type WasmTask } from '../../running/c/run-wasm.ts';
import { serve } from './serve.ts';

serve(async () => ({ run: (task, send) => runWasm(task as WasmTask, send) }));
