// Compiles a program against the built types. Each @ts-expect-error fails unless its line is refused.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';

const program = `
import { useRef } from 'react';
import { createUI, type NodeDescription, type NodeProperties, type UINode, type ValueChangedEvent } from 'tenter';
import { Button, Canvas, Dialog, List, Node, Slider, Table, Tabs } from 'tenter/react';
import { button, column, slider } from 'tenter/widgets';

declare const isOpen: boolean;
declare const word: string | undefined;
declare const seconds: number | undefined;
declare const act: (() => void) | undefined;
const ui = await createUI({ width: 1, height: 1, dpi: seconds });
const root = await ui.load('hud.json');

// Conditional children
root.update({ children: [isOpen && { key: 1 }, null, isOpen ? button() : undefined] });
root.add(column({ children: [isOpen && button({ key: 'a' })] }));
// @ts-expect-error
root.add({ children: [root.children.length && {}] });

// Shared styles
const box = { sizeDelta: [100, 40], image: { color: [1, 0, 0, 1] }, offsetMin: [0, 0] };
const heading = { text: { alignment: 'middleCenter', color: [0, 0, 0, 1] }, pivot: [0, 1] } as const;
const framed = { image: { type: 'sliced' } } satisfies NodeProperties;
const parts: NodeDescription[] = [box, { ...box, ...framed }, heading, button({ ...box, image: null })];
root.set(box).tween(box);
// @ts-expect-error
root.set({ sizeDelta: [1, 2, 3] });
// @ts-expect-error
root.set({ image: { color: [1, 0, 0] } });
// @ts-expect-error
root.set({ image: { type: 'slice' } });

// Values that may be missing
root.update({ name: word, text: { text: word, fontSize: seconds }, on: { click: act }, children: parts });
root.add(button({ text: word, onClick: act, width: seconds }));
root.tween({ rotation: seconds }, { duration: seconds });

// The value of an event
// @ts-expect-error
root.on('valueChanged', ({ value }) => value.toFixed());
root.on('valueChanged', ({ value }) => typeof value === 'number' && value.toFixed());
root.set({ on: { valueChanged: (event: ValueChangedEvent<number>) => event.value.toFixed() } });
root.on('endEdit', ({ value }) => value.trim());
slider({ onChange: (value) => value.toFixed() });

// Tweens
root.tween({ canvasGroup: { alpha: 0 }, button: { colors: { normalColor: 'red' } }, effects: [{}, { shadow: { effectDistance: [1, 1] } }] });
// @ts-expect-error
root.tween({ active: false });
// @ts-expect-error
root.tween({ text: { text: 'Hello' } });
// @ts-expect-error
root.tween({ image: { type: 'filled' } });

export function Screen() {
  const ref = useRef<UINode>(null);
  return (
    <Canvas root={{ canvasScaler: { scaleFactor: 2 } }} className="game">
      <Node {...box} ref={ref} toggle={{ graphic: ref, navigation: { selectOnUp: ref } }} on={{ drag: ({ delta }) => delta[0] }} />
      <Slider value={seconds} onChange={(value) => value.toFixed()} />
      <Tabs pages={[{ text: 'One', children: <Node /> }]} />
      <Table columns={[{}]} rows={[['a', <Node />], { key: 1, cells: [2] }]} />
      <List count={9} renderItem={(index) => <Button>{index + 1}</Button>} />
      {isOpen && <Dialog actions={<Button>OK</Button>} />}
      {/* @ts-expect-error */}
      <Node image={{ fill: 1 }} />
      {/* @ts-expect-error */}
      <Node sizeDelta={[1, 2, 3]} />
      {/* @ts-expect-error */}
      <Node text={{ text: ref }} />
      {/* @ts-expect-error */}
      <Button variant="loud" />
    </Canvas>
  );
}
`;

test('the types take what programs write, and refuse mistakes, under exactOptionalPropertyTypes', () => {
  const file = inProject('build/types/program.tsx');
  mkdirSync(inProject('build/types'), { recursive: true });
  writeFileSync(file, program);
  const options =
    '--ignoreConfig --strict --exactOptionalPropertyTypes --noEmit --module nodenext --target es2022 --jsx react-jsx';
  const tsc = inProject('node_modules/typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...options.split(' '), file], {
    encoding: 'utf8',
  });
  assert.deepEqual([stdout, status], ['', 0]);
});
