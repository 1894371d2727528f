import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as widgets from 'tenter/widgets';
import {
  centerOf,
  click,
  failOnError,
  load,
  rectOf,
  runFrames,
  times,
} from '../support/headless.js';

const { button, column, contentOf, dialog, dropdown, inputField, label, list, progressBar } =
  widgets;
const { lightTheme, scrollView, setTheme, slider, table, tabs, toggle, tooltip } = widgets;

async function show(description, more) {
  const { ui, root } = await load([description], more);
  failOnError(ui);
  runFrames(ui, 20);
  return { ui, root, node: root.children[0] };
}

const pages = [{ text: 'A' }, { text: 'B' }];
const form = () =>
  column({
    width: 300,
    children: [
      toggle({ text: 'Music' }),
      slider({ text: 'Volume' }),
      dropdown({ options: ['Low', 'High'] }),
      inputField(),
      tabs({ pages }),
      false,
      scrollView({ height: 60, children: times(9, () => label({ text: 'Line' })) }),
      list({ height: 90, count: 99, text: String }),
      tooltip({ text: 'Hi', target: progressBar({ text: 'HP', value: 0.5 }) }),
      table({ columns: [{ text: 'A' }], rows: [[1]] }),
    ],
  });

const picture = (node) => [
  { ...node.toJSON(), children: node.activeInHierarchy && rectOf(node) },
  ...node.children.flatMap(picture),
];

test('an equal update keeps all that the player did, and lays nothing out', async () => {
  const { ui, node } = await show(form());
  for (const path of ['Toggle', 'Slider/Track', 'Tabs/Bar/[2]', 'InputField'])
    click(ui, centerOf(node.find(path)));
  ui.input.type('Ada');
  node.find('Dropdown').dropdown.value = 1;
  for (const view of ['ScrollView', 'List']) node.find(view).scrollRect.scrollOffset = [0, 70];
  runFrames(ui, 30);
  const before = picture(node);
  assert.equal(node.find('Slider/Value').text.text, '50%');
  node.update(form());
  ui.frame(0);
  assert.equal(ui.stats.groupsArranged, 0);
  assert.deepEqual(picture(node), before);
  assert.ok(node.find('InputField').inputField.isFocused);
});

test('a stated value wins over the player, parts follow it, and onChange is not called back', async () => {
  const calls = [];
  const view = (value) => {
    const onChange = (now) => calls.push(now);
    const children = [
      toggle({ value: Boolean(value), onChange }),
      slider({ text: '', value, onChange }),
      tabs({ pages, value, onChange }),
    ];
    return column({ children });
  };
  const { ui, node } = await show(view(0));
  for (const path of ['Toggle', 'Slider/Track', 'Tabs/Bar/[2]'])
    click(ui, centerOf(node.find(path)));
  for (const value of [0, 1, 0]) {
    node.update(view(value));
    runFrames(ui, 20);
    assert.deepEqual(picture(node), picture((await show(view(value))).node));
  }
  assert.deepEqual(calls, [true, 0.5, 1]);
});

test('a knob goes on sliding through the update that its own change causes', async () => {
  const view = (value) => toggle({ value, onChange: (now) => node.update(view(now)) });
  const { ui, node } = await show(view(false));
  click(ui, centerOf(node));
  const place = () => node.find('Switch/Knob').anchoredPosition[0];
  ui.frame(0.02);
  assert.ok(place() > -10 && place() < 10);
  runFrames(ui, 10);
  assert.equal(place(), 10);
});

test('an update in another theme equals a fresh screen, rows of lists included', async (t) => {
  t.after(() => setTheme({}));
  const { ui, node } = await show(form());
  setTheme({ ...lightTheme, rightToLeft: true, minTargetSize: 44, words: { Music: 'Musique' } });
  node.update(form());
  runFrames(ui, 20);
  const shown = (top) => picture(top).filter(({ children }) => children);
  assert.deepEqual(shown(node), shown((await show(form())).node));
});

test('an update replaces the callbacks of dialogs and lists, loaded ones too', async () => {
  const calls = [];
  const view = (tag) => {
    const saves = list({
      count: 3,
      text: (index) => tag + index,
      onSelect: () => calls.push(`${tag} chosen`),
    });
    return dialog({ children: [saves], onClose: () => calls.push(`${tag} closed`) });
  };
  for (const first of [view('old'), JSON.parse(JSON.stringify(view('old')))]) {
    const { ui, node } = await show(first);
    node.update(view('new'));
    ui.frame(0);
    const [item] = contentOf(node.find('**/List')).children;
    assert.equal(item.find('Label').text.text, 'new0');
    click(ui, centerOf(item));
    ui.input.cancel();
    assert.deepEqual(calls.splice(0), ['new chosen', 'new closed']);
  }
});

test('update takes the short form, also through a template', async () => {
  const short = (text) => ({ name: 'Go', widget: { type: 'button', options: { text } } });
  const { node } = await show(button({ name: 'Go' }), { templates: { go: short('Go') } });
  node.update(short('Stop'));
  assert.equal(node.find('Label').text.text, 'Stop');
  node.update({ template: 'go', overrides: { Label: { text: { fontSize: 30 } } } });
  assert.deepEqual([node.find('Label').text.text, node.find('Label').text.fontSize], ['Go', 30]);
});

test('text on a new accent is black or white, unless the theme chooses it', async () => {
  const inkOf = async (theme) =>
    (await show(button({ variant: 'primary', theme }))).node.find('Label').text.color.join();
  assert.equal(await inkOf({ accent: 'navy' }), '1,1,1,1');
  assert.equal(await inkOf({ accent: [0, 0, 0.5, 1] }), '1,1,1,1');
  assert.equal(await inkOf({ ...lightTheme, accent: 'gold' }), '0,0,0,1');
  assert.equal(await inkOf({ accent: 'gold', onAccent: '#ffffff' }), '1,1,1,1');
});
