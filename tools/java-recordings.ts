// Records the Lab's own Java programs, so that they open with one click and no JDK.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { JAVA_RECORDER } from '../src/features/grading/running/java/recorder-source.ts';
import { listJavaPrograms } from '../src/features/lab/catalogue.ts';

const cwd = mkdtempSync(join(tmpdir(), 'queenscope-'));
writeFileSync(join(cwd, 'Queenscope.java'), JAVA_RECORDER);
for (const { name, text } of listJavaPrograms()) {
  writeFileSync(join(cwd, 'Main.java'), text);
  rmSync(join(cwd, 'Main.run'), { force: true });
  // Some exercises end in a crash, so the exit code says nothing.
  spawnSync('java', ['Queenscope.java', 'Main.java'], { cwd, stdio: 'ignore' });
  const packed = gzipSync(readFileSync(join(cwd, 'Main.run')), { level: 9 });
  writeFileSync(`src/features/lab/programs/recordings/${name}.run.gz`, packed);
}
rmSync(cwd, { recursive: true });
