// The package as users get it. npm builds and packs a fresh clone, as it does to install a git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import * as vite from 'vite';
import { inProject, projectRoot } from '../../tools/paths.ts';
import { serve } from '../../tools/server.ts';
import { withPage } from '../support/browser.js';
import { testReactShop } from './react-shop.js';
import { testThreeGame } from './three-game.js';

const scratch = mkdtempSync(join(tmpdir(), 'tenter-'));
const [source, app] = [join(scratch, 'source'), join(scratch, 'app')];
let tarball;
let installLog;
after(() => rmSync(scratch, { recursive: true }));

// Without the settings that the outer `npm test` exports, which name the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST)/.test(name)),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const drawSomething = (from) => `
import { createUI } from '${from}';
const canvas = document.querySelector('canvas');
window.drawn = createUI({ canvas, autoStart: false }).then(async (ui) => {
  await ui.load({ version: 1, root: { children: [{ image: { color: 'red' } }] } });
  ui.frame();
  const gl = canvas.getContext('webgl2');
  const pixel = new Uint8Array(4);
  gl.readPixels(150, 75, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return pixel.join();
}, (error) => error.message);
`;

// As in the docs. A bundler can deadlock such an await against a script that is fetched on demand.
const awaitAtTopLevel = `
import { createUI } from 'tenter';
const canvas = document.querySelector('canvas');
const sprites = { plain: { src: document.createElement('canvas').toDataURL() } };
const ui = await createUI({ canvas });
const root = await ui.load({ version: 1, sprites, root: { image: { sprite: 'plain' } } });
window.drawn = root.image.sprite;
`;

// Nothing but its import keeps a feature in the bundle.
const useSmallBuild = `
import 'tenter/core/saving';
${awaitAtTopLevel.replace("'tenter'", "'tenter/core'").replace('root.image', 'root.toJSON().root.image')}`;

const pageFor = (script) =>
  `<!doctype html><link rel="icon" href="/icon.svg"><canvas></canvas><script type="module" src="${script}"></script>`;

const layOutSomething = `
import { createUI } from 'tenter';
const ui = await createUI({ width: 800, height: 600 });
const root = await ui.load({ version: 1, root: { children: [{}] } });
console.log(root.children[0].screenRect.x);
`;

function install(folder, specifier, files) {
  mkdirSync(folder);
  const all = { 'package.json': '{ "type": "module" }', 'node.js': layOutSomething, ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  const { status, stderr } = spawnSync('npm', ['install', specifier], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
  return stderr;
}

before(() => {
  for (const file of run(projectRoot, 'git', 'ls-files', '-coz', '--exclude-standard').split(
    '\0',
  )) {
    if (file && existsSync(inProject(file))) cpSync(inProject(file), join(source, file));
  }
  run(source, 'git', 'init');
  run(source, 'git', 'add', '.');
  run(
    source,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'Copy',
  );
  const gitUrl = `git+${pathToFileURL(source)}`;
  const [{ filename }] = JSON.parse(run(scratch, 'npm', 'pack', '--json', gitUrl));
  tarball = join(scratch, filename);
  installLog = install(app, tarball, {
    'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'index.html': pageFor('./bundled.js'),
    'bundled.js': drawSomething('tenter'),
    'element.html': pageFor('./element.js'),
    'element.js': "import 'tenter/element'; window.drawn = !!customElements.get('tenter-ui');",
    'awaiting.html': pageFor('./awaiting.js'),
    'awaiting.js': awaitAtTopLevel,
    'small.html': pageFor('./small.js'),
    'small.js': useSmallBuild,
    'plain.html': pageFor('./plain.js'),
    'plain.js': drawSomething('./node_modules/tenter/dist/index.js'),
  });
});

const resultOf = (page) => page.waitForFunction('window.drawn').then((found) => found.jsonValue());

async function withServer(folder, headers, use) {
  const server = await serve({ '/': folder }, { headers });
  return use(server.origin).finally(server.close);
}

test('the tarball installs with no warning, and has no script that npm would ask about', () => {
  assert.doesNotMatch(installLog, /warn/);
  const { scripts } = JSON.parse(
    readFileSync(join(app, 'node_modules/tenter/package.json'), 'utf8'),
  );
  assert.deepEqual(
    Object.keys(scripts).filter((name) => /^((pre|post)?install|prepare)$/.test(name)),
    [],
  );
});

test('the tarball lays out in Node', () => {
  assert.equal(run(app, process.execPath, 'node.js'), '350\n');
});

test('a lazy module imports nothing, so that no bundler can make it wait for the app', () => {
  const dist = join(app, 'node_modules/tenter/dist');
  const lazy = readdirSync(dist).filter((file) => /^lazy-\w+\.js$/.test(file));
  const statementsOf = (file) =>
    vite.parseSync(file, readFileSync(join(dist, file), 'utf8')).module.staticImports;
  assert.ok(lazy.includes('lazy-assets.js'));
  assert.equal(statementsOf('index.js').length, 1);
  assert.deepEqual(lazy.flatMap(statementsOf), []);
});

test('publint finds nothing in the tarball', async () => {
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  const { messages, pkg } = await publint({ pack, level: 'warning' });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
});

// .attw.json says that the package is ES modules alone, and leaves out two files that are no modules.
test('Are the Types Wrong finds nothing in the tarball', () => {
  const command = inProject('node_modules/@arethetypeswrong/cli/dist/index.js');
  const { status, stdout } = spawnSync(process.execPath, [command, tarball], {
    cwd: projectRoot,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
});

test('the notices cover every package in the source maps', () => {
  const dist = join(app, 'node_modules/tenter/dist');
  const bundled = readdirSync(dist)
    .filter((file) => file.endsWith('.js.map'))
    .flatMap((file) => JSON.parse(readFileSync(join(dist, file), 'utf8')).sources)
    .flatMap((path) =>
      path
        .split('node_modules/')
        .slice(1)
        .map((rest) => rest.split('/')[0]),
    );
  const notices = readFileSync(join(dist, 'NOTICES.md'), 'utf8');
  assert.ok(bundled.includes('bidi-js'));
  assert.deepEqual(
    bundled.filter((name) => !notices.includes(`# ${name}`)),
    [],
  );
});

const { exports, devDependencies } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
const entryPoints = Object.keys(exports)
  .filter((path) => exports[path].default)
  .map((path) => path.replace('.', 'tenter'));

test('F39: importing any entry point in Node reads no file, starts nothing and adds no global', () => {
  assert.equal(existsSync(join(app, 'node_modules/react')), false, 'React is an optional peer');
  run(app, 'npm', 'install', '--prefer-offline', `react@${devDependencies.react}`);
  const script = `
    const snapshot = () => JSON.stringify([Reflect.ownKeys(globalThis).map(String), process.eventNames()]);
    globalThis.fetch = WebAssembly.compile = setTimeout = () => { throw new Error('a side effect'); };
    const before = snapshot();
    for (const entry of ${JSON.stringify(entryPoints)}) await import(entry);
    const { createUI } = await import('tenter');
    console.log(typeof createUI, snapshot() === before);`;
  assert.ok(entryPoints.includes('tenter/unity'));
  const output = run(app, process.execPath, '--input-type=module', '--eval', script);
  assert.equal(output, 'function true\n');
});

test('its types accept right code and refuse wrong code', () => {
  const code = `import { createUI } from 'tenter';
    import 'tenter/element';
    import { inspect } from 'tenter/inspector';
    import { createUI as createSmallUI } from 'tenter/core';
    const ui = await createUI({ width: 1, height: 1 });
    const small: typeof ui = await createSmallUI({ width: 1, height: 1 });
    ui.timeline().wait(1);
    inspect(ui).explain(0, 0).candidates[0].node.active = true;
    document.createElement('tenter-ui').addEventListener('tenter-binditem', ({ detail }) => detail.index);
    const bar = (await ui.load('hud.json')).add({ image: { type: 'filled', color: 'red' } });
    bar.image.fillAmount = bar.anchoredPosition[0];
    // @ts-expect-error
    bar.image.type = 'slice';
    // @ts-expect-error
    bar.set({ canvasGroup: { opacity: 1 } });`;
  writeFileSync(join(app, 'typed.ts'), code);
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  const tsc = inProject('node_modules/typescript/bin/tsc');
  assert.equal(run(app, process.execPath, tsc, ...options, 'typed.ts'), '');
});

test('F40: a plain page draws under a strict policy, and without wasm says what to allow', async () => {
  const under = (policy) =>
    withServer(app, { 'content-security-policy': policy }, (origin) =>
      withPage(`${origin}/plain.html`, resultOf),
    );
  const strict = "default-src 'self'; script-src 'self'";
  assert.equal(await under(`${strict} 'wasm-unsafe-eval'`), '255,0,0,255');
  assert.match(await under(strict), /add 'wasm-unsafe-eval' to script-src/);
});

test("F38: it draws on Vite's dev server, where a wrong wasm address is named", async () => {
  const server = await vite.createServer({
    root: app,
    logLevel: 'error',
    server: { host: '127.0.0.1' },
  });
  try {
    await withPage((await server.listen()).resolvedUrls.local[0], async (page) => {
      assert.equal(await resultOf(page), '255,0,0,255');
    });
    assert.equal(await withPage(`${server.resolvedUrls.local[0]}small.html`, resultOf), 'plain');
    writeFileSync(join(app, 'wrong.html'), pageFor('./wrong.js'));
    const wrong = drawSomething('tenter').replace('autoStart: false', "wasm: '/lost/tenter.wasm'");
    writeFileSync(join(app, 'wrong.js'), wrong);
    const message = await withPage(`${server.resolvedUrls.local[0]}wrong.html`, resultOf);
    assert.match(message, /\/lost\/tenter\.wasm is not Tenter's WebAssembly module/);
  } finally {
    await server.close();
  }
});

test("F38: it draws in Vite's production build, which keeps the element's definition", async () => {
  const input = ['index.html', 'element.html', 'awaiting.html'].map((page) => join(app, page));
  await vite.build({ root: app, logLevel: 'error', build: { rollupOptions: { input } } });
  await withServer(join(app, 'dist'), {}, async (origin) => {
    assert.equal(await withPage(origin, resultOf), '255,0,0,255');
    assert.equal(await withPage(`${origin}/element.html`, resultOf), true);
    assert.equal(await withPage(`${origin}/awaiting.html`, resultOf), 'plain');
  });
});

test("Vite's build of a tenter/core app has its features, and none of the full build", async () => {
  const outDir = join(app, 'small');
  const rollupOptions = { input: join(app, 'small.html') };
  await vite.build({ root: app, logLevel: 'error', build: { outDir, rollupOptions } });
  const modules = readdirSync(join(outDir, 'assets')).filter((file) => file.endsWith('.wasm'));
  assert.match(modules.join(), /^tenter-core-[\w-]+\.wasm$/);
  await withServer(outDir, {}, async (origin) => {
    assert.equal(await withPage(`${origin}/small.html`, resultOf), 'plain');
  });
});

testReactShop(scratch, () => tarball, run);
testThreeGame(scratch, () => tarball, run);
