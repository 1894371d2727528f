// The build on Windows and macOS, as far as imitations can show it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';

/** Splits its line as cmd.exe does, logs the words, and acts as the batch file that they name. */
const cmdExe = String.raw`#!${process.execPath}
const fs = require('node:fs');
const line = process.argv.at(-1).slice(1, -1);
const words = line.match(/(?:"[^"]*"|[^\s"])+/g).map((word) => word.replaceAll('"', ''));
if (!fs.existsSync(words[0]) || /[&|<>]/.test(line.replace(/"[^"]*"/g, ''))) process.exit(1);
fs.appendFileSync(process.env.LOG, JSON.stringify(words) + '\n');
if (words[0].endsWith('em-config.bat')) process.stdout.write('C:\\Binaryen\r\n');
if (words[0].endsWith('conda.bat')) {
  const bin = words[words.indexOf('--prefix') + 1] + '/Library/bin/';
  fs.mkdirSync(bin, { recursive: true });
  const files = words.includes('cmake') ? ['cmake.bat'] : ['emcmake.bat', 'em-config.bat'];
  for (const file of files) fs.writeFileSync(bin + file, '');
}`;

test('on Windows, paths with spaces reach batch files whole, and conda has its own folders', {
  skip: process.platform === 'win32',
}, (context) => {
  const disk = mkdtempSync(join(tmpdir(), 'tenter-'));
  context.after(() => rmSync(disk, { recursive: true }));
  const conda = join(disk, 'Program Files (x86)/conda.bat');
  const [cache, folder] = [join(disk, 'Ada King/cache'), join(disk, 'R&D games/build')];
  mkdirSync(dirname(conda));
  writeFileSync(conda, '');
  writeFileSync(join(disk, 'cmd.exe'), cmdExe, { mode: 0o755 });
  // Node runs a shell by its bare name only if it takes it for cmd.exe.
  const env = {
    PATH: `${dirname(conda)}:${disk}`,
    comspec: 'cmd.exe',
    TENTER_CACHE: cache,
    LOG: join(disk, 'log'),
  };
  const script = `
    import { createRequire } from 'node:module';
    import { buildSync } from 'esbuild';
    const contents = "export * from './tools/emscripten.ts'; export * from './tools/process.ts'";
    const { text } = buildSync({
      stdin: { contents, resolveDir: '.' }, bundle: true, write: false, platform: 'node',
      define: { 'import.meta.dirname': '"tools"' },
    }).outputFiles[0];
    Object.defineProperty(process, 'platform', { value: 'win32' });
    const module = {};
    new Function('module', 'require', text)(module, createRequire(import.meta.url));
    const { findToolchain, emscriptenFolder, run } = module.exports;
    const { emcmake, cmake } = findToolchain();
    run(emcmake, [cmake, '-B', ${JSON.stringify(folder)}]);
    process.stdout.write(emscriptenFolder('BINARYEN_ROOT'));`;
  const options = { cwd: inProject(), env, encoding: 'utf8', stdio: 'pipe' };
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], options);
  assert.equal(output, 'C:\\Binaryen');
  const calls = readFileSync(env.LOG, 'utf8').trim().split('\n').map(JSON.parse);
  assert.deepEqual(calls[1].slice(-3), [join(cache, 'cmake'), 'cmake', 'ninja']);
  assert.deepEqual(calls[2], [
    join(cache, 'emscripten-3.1.58/Library/bin/emcmake.bat'),
    join(cache, 'cmake/Library/bin/cmake.bat'),
    '-B',
    folder,
  ]);
});

test('the C sources include no header that macOS lacks', () => {
  const lacking = /#include <(uchar|threads|malloc|endian|byteswap|features|sys\/\w+)\.h>/;
  const files = ['src', 'tests/native'].flatMap((folder) =>
    readdirSync(inProject(folder), { recursive: true })
      .filter((file) => /\.[ch]$/.test(file))
      .map((file) => inProject(folder, file)),
  );
  assert.deepEqual(
    files.filter((file) => lacking.test(readFileSync(file, 'utf8'))),
    [],
  );
});
