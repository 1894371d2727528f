// `tenter edit` on a scene in a folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { inProject } from '../../tools/paths.ts';

export async function eventually(check) {
  for (const deadline = Date.now() + 30_000; ; await setTimeout(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Without `text` there is no file yet. Everything is cleared away after the test. */
export async function startEditing(t, text, name = 'scene.json') {
  const folder = mkdtempSync(join(tmpdir(), 'tenter-edit-'));
  const file = join(folder, name);
  if (text !== undefined) writeFileSync(file, text);
  let child;
  const editing = {
    folder,
    file,
    read: () => readFileSync(file, 'utf8'),
    async start(...words) {
      const command = [inProject('dist/command.js'), 'edit', ...(words.length ? words : [file])];
      child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
      editing.url = /http:\S+/.exec(await once(child.stdout, 'data'))[0];
    },
    async stop() {
      if (child.kill()) await once(child, 'exit');
    },
  };
  t.after(() => editing.stop().then(() => rmSync(folder, { recursive: true })));
  await editing.start();
  return editing;
}
