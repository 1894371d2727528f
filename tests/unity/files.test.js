// The forms that Unity's files take, whole and damaged, and packages of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { TenterError } from 'tenter';
import { formatReport, formatScene, importPackage, importUnity, readFolder } from 'tenter/unity';
import { withKit } from '../support/browser.js';
import {
  builtInSprite,
  canvas,
  gameObject,
  guidOf,
  imported,
  png,
  project,
  ref,
  rgba,
  unityFile,
  unityPackage,
} from './unity-files.js';

const labelled = unityFile(canvas([{ Text: { m_Text: 'TEXT', m_Color: rgba(1, 0, 0) } }]));

test("strings are read in each of Unity's spellings, with either line ending", async () => {
  for (const [saved, meant] of [
    ['', ''],
    ['0123', '0123'],
    ['no', 'no'],
    ['-', '-'],
    ['@: a', '@: a'],
    ['one two\n    three', 'one two three'],
    ["'it''s: here\n\n    m_Color: not a field\n\n'", "it's: here\nm_Color: not a field\n"],
    ['"\\u4E09\\xE7 \\"a\\"\n    \\ b\\r\\n\\uD83D\\uDE00"', '三ç "a"  b\r\n😀'],
    ["'list:\n\n    - item\n\n    # more'", 'list:\n- item\n# more'],
  ]) {
    const file = labelled.replace('TEXT', saved);
    for (const form of [file, `\ufeff${file.replaceAll('\n', '\r\n')}`, file.trimEnd()]) {
      const { text } = (await imported({ 'A.unity': form })).root.children[0];
      assert.deepEqual([text.text, text.color], [meant, [1, 0, 0, 1]]);
    }
  }
});

test('a file that cannot be read gets a message that says what to do', async () => {
  for (const [content, message] of [
    [
      Buffer.from([0, 0, 0, 0, 0, 0, 0, 22, 0, 0]),
      /A.unity is in Unity's binary format.*Force Text/,
    ],
    [
      'version https://git-lfs.github.com/spec/v1\noid sha256:0\n',
      /A.unity is a Git LFS pointer.*git lfs pull/,
    ],
    [
      labelled.replace('GameObject:\n', 'GameObject:\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n'),
      /A.unity has a merge conflict at line 5; resolve it/,
    ],
    ['', /A.unity is empty/],
    ['{ "version": 1 }', /A.unity is not a Unity file/],
    [Buffer.from(`\ufeff${labelled}`, 'utf16le'), /UTF-16/],
    [labelled.slice(0, labelled.lastIndexOf('\n---') - 3), /A.unity is cut off/],
    [
      labelled.replace('TEXT', '"open'),
      /A.unity, in the MonoBehaviour at line \d+: m_Text is damaged/,
    ],
    [
      labelled.replace('  m_Component', '\tm_Component'),
      /line 3: .*"m_Component:" is wrongly indented/,
    ],
    [labelled.replace('  m_Name', ' m_Name'), /"m_Name: Canvas" is wrongly indented/],
    [unityFile(gameObject({ transform: {}, Camera: {} })), /A.unity holds no canvas/],
  ]) {
    await assert.rejects(
      imported({ 'A.unity': content }),
      (error) => error instanceof TenterError && message.test(error.message),
    );
  }
});

test('a .meta with a merge conflict serves by its first side, and is reported', async () => {
  const files = project({
    'A.unity': unityFile(canvas([{ Image: { m_Sprite: ref(21300000, 'a.png') } }])),
    'a.png': png(4, 4),
  });
  const meta = `guid: ${guidOf('a.png')}\nTextureImporter:\n<<<<<<< HEAD\n  spritePixelsToUnits: 10\n=======\n  spritePixelsToUnits: 20\n>>>>>>> theirs\n`;
  const { scenes, report } = await importUnity(files.set('a.png.meta', Buffer.from(meta)));
  assert.equal(scenes[0].scene.sprites.a.pixelsPerUnit, 10);
  assert.match(formatReport(report), /a.png.meta has a merge conflict at line 3.*on Canvas\/Node/);
});

const packed = project({
  'Assets/Menu.unity': unityFile(
    canvas([{ Image: { m_Sprite: builtInSprite(10905), m_Color: rgba(1, 0, 0) } }]),
  ),
  'Assets/A.prefab': unityFile(gameObject({ Image: { m_Sprite: ref(21300000, 'Assets/a.png') } })),
  'Assets/Tree.prefab': unityFile(gameObject({ transform: {} })),
  'Assets/Old.prefab': Buffer.alloc(20),
  'Assets/a.png': png(4, 4),
});

test('a package gives every UI in it, and reports the files that failed', async () => {
  for (const prefix of ['', './']) {
    const { scenes, report } = await importPackage(unityPackage(packed, prefix));
    assert.deepEqual(
      scenes.map(({ name, files }) => [name, ...files.keys()]),
      [
        ['Menu', 'sprites/built-in/UISprite.png'],
        ['A', 'sprites/a.png'],
      ],
    );
    assert.deepEqual(
      report.map(({ kind, source }) => [kind, source]),
      [
        ['file', 'Assets/Old.prefab'],
        ['skipped', 'Assets/Tree.prefab'],
      ],
    );
  }
});

test('a damaged or empty package is refused', async () => {
  await assert.rejects(
    importPackage(unityPackage(packed).subarray(0, 300)),
    /not a whole .unitypackage/,
  );
  await assert.rejects(importPackage(Buffer.from('PK')), /not a whole .unitypackage/);
  await assert.rejects(importPackage(gzipSync(Buffer.alloc(2048))), /holds no Unity assets/);
  const backwards = Buffer.alloc(2048);
  backwards.write('name');
  backwards.write('-0000001000', 124);
  await assert.rejects(importPackage(gzipSync(backwards)), /not a whole .unitypackage/);
});

test('a browser imports a package, and draws it from memory', () =>
  withKit(async (page) => {
    const centre = await page.evaluate(
      async (bytes) => {
        const { embedFiles, importPackage } = await import('/dist/unity.js');
        const { scenes } = await importPackage(
          new File([Uint8Array.from(bytes)], 'a.unitypackage'),
        );
        const canvas = kit.addCanvas(200, 200);
        const ui = await kit.createUI({ canvas, autoStart: false });
        await ui.load(embedFiles(scenes[0]));
        ui.frame();
        return kit.readPixels(canvas).at(100, 100);
      },
      [...unityPackage(packed)],
    );
    assert.deepEqual(centre, [255, 0, 0, 255]);
  }));

test('a scene is written as JSON with its vectors on one line', async () => {
  const { scene } = await imported({
    'A.unity': labelled.replace('TEXT', '"[1,\\n 2] \\"}"').replace('r: 1', 'r: 0.3'),
  });
  assert.deepEqual(JSON.parse(formatScene(scene)), scene);
  assert.match(formatScene(scene), /"color": \[0.3, 0, 0, 1]/);
});

test('a long report takes a line a message, and no name can steer the terminal', () => {
  const notes = Array.from({ length: 50 }, (_, index) => ({
    kind: 'script',
    message: 'A.cs',
    source: 'A.unity',
    node: `Canvas/\x1b${index}`,
  }));
  assert.equal(
    formatReport(notes),
    'Scripts:\n  A.cs: on Canvas/ 0, and 49 more:  1,  2,  3,  4,  5,  6, …\n',
  );
  assert.match(formatReport(notes, { full: true }), / {4}on Canvas\/ 49\n$/);
  assert.equal(formatReport([]), '');
});

test('a wrong argument is named, and a file may be an ArrayBuffer', async () => {
  const text = unityFile(canvas([]));
  const withScene = (content) => new Map([['Menu.unity', content]]);
  for (const [attempt, message] of [
    [() => importUnity({}), /files is an object; expected a Map/],
    [() => importUnity(new Map(), { entries: 'Menu.unity' }), /entries is "Menu.unity"/],
    [() => importUnity(withScene(text)), /Menu.unity is "%YAML.*expected the file's bytes/],
    [() => importPackage('a.unitypackage'), /"a.unitypackage"; expected a File/],
    [async () => readFolder('no/such/game'), /no\/such\/game does not exist/],
  ]) {
    await assert.rejects(attempt, { name: 'TenterError', message });
  }
  const { scenes } = await importUnity(withScene(new TextEncoder().encode(text).buffer));
  assert.equal(scenes[0].scene.root.name, 'Canvas');
});
