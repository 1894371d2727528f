// Works the editor's page with the pointer and the keys, as a designer would.
import assert from 'node:assert/strict';
import { formatScene } from '../../web/unity/format-scene.ts';
import { withPage } from './browser.js';
import { eventually, startEditing } from './editing.js';

export const sceneOf = (children, more = {}) =>
  formatScene({ version: 1, ...more, root: { name: 'Canvas', children } });

/** Places are in the scene's units from the middle of the screen, with y up. */
function toolsFor(page) {
  const at = async (x, y) => {
    const box = await page.locator('.screen').boundingBox();
    const zoom = box.width / (await page.evaluate('ui.roots[0].rect.width'));
    return [box.x + box.width / 2 + x * zoom, box.y + box.height / 2 - y * zoom];
  };
  const middleOf = async (locator) => {
    // Rows and handles are made anew whenever they change.
    const { x, y, width, height } = await eventually(
      async () => (await locator.boundingBox()) ?? assert.fail(),
    );
    return [x + width / 2, y + height / 2];
  };
  const drag = async (from, to, beforeRelease) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await beforeRelease?.();
    await page.mouse.up();
  };
  const scene = async () => JSON.parse(await page.evaluate('editor.text'));
  const row = (name) =>
    page.getByRole('treeitem').filter({ has: page.getByText(name, { exact: true }) });
  return {
    page,
    at,
    drag,
    middleOf,
    scene,
    row,
    click: async (x, y) => page.mouse.click(...(await at(x, y))),
    press: (name, role = 'button') => page.getByRole(role, { name, exact: true }).click(),
    /** Drags a handle of the selection by so many units. */
    async pull(selector, [x, y], beforeRelease) {
      const from = await middleOf(page.locator(selector));
      const [origin, end] = [await at(0, 0), await at(x, y)];
      await drag(from, [from[0] + end[0] - origin[0], from[1] + end[1] - origin[1]], beforeRelease);
    },
    /** What the scene's JSON has for a child of the root. */
    written: async (name) => (await scene()).root.children.find((each) => each.name === name),
    /** Its corners in units, from the middle of the screen. */
    cornersOf: (path) =>
      page.evaluate((path) => {
        const [root] = ui.roots;
        const corners = root.find(path).screenCorners;
        return corners.map((corner) => root.screenToLocal(...corner).map((n) => Math.round(n) + 0));
      }, path),
    selected: () => page.locator('[role=treeitem][aria-selected=true] .name').allTextContents(),
  };
}

/** With these, the 1280 by 720 screen fits the stage at a zoom of a half. */
const viewport = { width: 1256, height: 700 };

export async function withEditor(t, text, use) {
  const editing = await startEditing(t, text);
  const visit = async (page, problems) => {
    await page.waitForFunction('window.editor');
    const saved = () =>
      eventually(async () => assert.equal(editing.read(), await page.evaluate('editor.text')));
    await use({ ...toolsFor(page), editing, saved, problems });
  };
  return withPage(editing.url, visit, { viewport });
}
