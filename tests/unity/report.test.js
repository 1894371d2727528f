// What the report holds, and what is said of a file of the wrong kind.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatReport, importPackage, importUnity } from 'tenter/unity';
import {
  call,
  calls,
  canvas,
  documentOf,
  gameObject,
  imported,
  importedCanvas,
  instance,
  png,
  project,
  ref,
  unityFile,
} from './unity-files.js';

test('each canvas has its own report, with nothing of the world around it', async () => {
  const { scenes, report } = await importUnity(
    project({
      'Level.unity': unityFile(
        canvas([{ name: 'Bar', 'Health.cs': {} }]),
        gameObject({ name: 'HUD', Canvas: {}, children: [{ name: 'Map', 'Radar.cs': {} }] }),
        gameObject({ name: 'Sun', transform: {}, 'Radar.cs': {}, Camera: {}, Animator: {} }),
        instance(900, 'Moon.fbx', 0),
        instance(901, 'Absent.prefab', 0),
        instance(902, 'Binary.prefab', 0),
      ),
      ...{ 'Health.cs': '', 'Radar.cs': '', 'Moon.fbx': '', 'Binary.prefab': Buffer.alloc(9) },
    }),
    { entries: ['Level.unity'] },
  );
  const briefly = ({ message }) => message.split(' ')[0];
  assert.deepEqual(
    scenes.map((scene) => scene.report.map(briefly)),
    [
      ['Health.cs', 'Binary.prefab'],
      ['Radar.cs', 'Binary.prefab'],
    ],
  );
  assert.match(
    formatReport(report),
    /^== Level-Canvas ==\nScripts:\n {2}Health.cs: on Canvas\/Bar\n\n== Level-HUD ==\n/,
  );
});

test('what changes the picture comes first', async () => {
  const sparks = documentOf(198, 300, 'ParticleSystem', { m_GameObject: ref(200) });
  const { report } = await imported({
    'A.unity': unityFile(
      canvas([
        { 'Menu.cs': {}, Button: { m_OnClick: calls(call(0, 'Go')) } },
        { TMP_InputField: { m_LineLimit: 2 } },
        { Image: { m_UseSpriteMesh: 1, m_Sprite: ref(21300000, 'gone.png') } },
        { id: 200, transform: {} },
      ]),
      sparks,
    ),
  });
  assert.deepEqual(formatReport(report).match(/^\S.*(?=:$)/gm), [
    'Missing or unreadable assets',
    'Things that Unity draws and Tenter does not',
    'Settings that change the picture',
    'Calls for bindMethods to supply',
    'Scripts',
    'Settings that change the behaviour',
  ]);
});

test('a file of another kind is told what it is', async () => {
  const zip = Buffer.from('PK\x03\x04\x14\0\0\0', 'latin1');
  for (const [bytes, message] of [
    [png(2, 2), /is a PNG image, not a scene/],
    [zip, /is a ZIP archive; unpack it/],
    [Buffer.from('UnityFS\0\0\0'), /is an asset bundle/],
  ]) {
    await assert.rejects(importPackage(bytes), message);
    await assert.rejects(importUnity(new Map([['A.prefab', bytes]])), message);
  }
  const prefab = new File([unityFile(canvas([]))], 'Menu.prefab');
  await assert.rejects(importPackage(prefab), /Menu.prefab is a lone prefab/);
});

test('a damaged image costs its own rectangle and one note', async () => {
  const flipped = png(8, 8);
  flipped[flipped.length - 20] ^= 1;
  const frame = [0xff, 0xc0, 0, 11, 8, 0, 8, 0, 8, 1, 1, 0x11, 0];
  const jpeg = [0xff, 0xd8, ...frame, 0xff, 0xda, 0, 2, ...Array(40).fill(7)];
  const images = {
    'good.png': png(8, 8),
    'good.jpg': Buffer.from([...jpeg, 0xff, 0xd9]),
    'cut.png': png(8, 8).subarray(0, 45),
    'flipped.png': flipped,
    'cut.jpg': Buffer.from(jpeg),
  };
  const { nodes, report } = await importedCanvas(
    Object.keys(images).map((path) => ({ Image: { m_Sprite: ref(21300000, path) } })),
    images,
  );
  assert.deepEqual(
    nodes.map(({ image }) => 'sprite' in image),
    [true, true, false, false, false],
  );
  assert.deepEqual(
    report.map(({ message }) => message.split(';')[0]),
    ['cut.png', 'flipped.png', 'cut.jpg'].map((path) => `${path} is cut off or damaged`),
  );
});
