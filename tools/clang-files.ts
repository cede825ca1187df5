import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { runClangCommand } from '../src/features/grading/running/c/clang-command.ts';
import { PREBUILT } from '../src/features/grading/running/c/clang-flags.ts';

const RUNTIME = resolve('src/features/grading/running/c/runtime');
const CACHE = resolve('node_modules/.cache/queenscope');
const CLANG = dirname(createRequire(import.meta.url).resolve('@yowasp/clang'));

/** A server might unpack a `.gz` file on the way, so the gzipped files have a neutral extension. */
const PACKED = '.bin';

function readRuntime(): Record<string, string> {
  const files = readdirSync(RUNTIME, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map(({ parentPath, name }) =>
    relative(RUNTIME, join(parentPath, name)).replaceAll(sep, '/'),
  );
  return Object.fromEntries(
    paths.sort().map((path) => [`queenscope/${path}`, readFileSync(join(RUNTIME, path), 'utf8')]),
  );
}

/** Returns the path of a gzipped file, which is made again only when its inputs change. */
async function cache(
  name: string,
  inputs: unknown,
  make: () => Promise<Uint8Array>,
): Promise<string> {
  const { version } = JSON.parse(readFileSync(join(CLANG, '../package.json'), 'utf8'));
  const key = createHash('sha256')
    .update(JSON.stringify([version, inputs]))
    .digest('hex')
    .slice(0, 16);
  const path = join(CACHE, key, name + PACKED);
  if (existsSync(path)) return path;
  const bytes = await promisify(gzip)(await make());
  mkdirSync(dirname(path), { recursive: true });
  // Another build may be running, and must never see half a file.
  const scratch = mkdtempSync(join(CACHE, 'new-'));
  writeFileSync(join(scratch, name), bytes);
  renameSync(join(scratch, name), path);
  rmSync(scratch, { recursive: true });
  return path;
}

/** Returns the gzipped files of Clang itself, by name. */
async function packClang(): Promise<[string, string][]> {
  const names = readdirSync(CLANG).filter((name) => /\.(wasm|tar)$/.test(name));
  return Promise.all(
    names.map(async (name) => [
      name,
      await cache(name, '', async () => readFileSync(join(CLANG, name))),
    ]),
  );
}

/** Returns the gzipped files of `PREBUILT`, by name. */
export async function prebuild(): Promise<[string, string][]> {
  const runtime = readRuntime();
  const made: [string, string][] = [];
  for (const [name, command] of Object.entries(PREBUILT)) {
    const sources = Object.entries(runtime).filter(
      ([path]) => name.endsWith('.o') || !path.endsWith('.c'),
    );
    const path = await cache(name, [command, sources], () =>
      runClangCommand(command, runtime, (text) => process.stderr.write(text)),
    );
    made.push([name, path]);
  }
  return made;
}

export const prepareClangFiles = async (): Promise<[string, string][]> =>
  (await Promise.all([packClang(), prebuild()])).flat();
