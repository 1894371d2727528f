// The page that runs the benchmark on a visitor's device, as a static site with a coarse timer.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { writeBenchmark } from '../../bench/site.ts';
import { inProject } from '../../tools/paths.ts';
import { serve } from '../../tools/server.ts';
import { withPage } from '../support/browser.js';

const site = mkdtempSync(join(tmpdir(), 'tenter-bench-'));
await writeBenchmark(join(site, 'bench'));
const server = await serve({ '/some/folder/': site });
after(() => server.close().then(() => rmSync(site, { recursive: true })));

const [, link] = /href="(bench[^"]+)"/.exec(
  readFileSync(inProject('demo/stress/view.html'), 'utf8'),
);
const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2.625, isMobile: true };

test('on a phone’s screen both libraries draw one picture, and the table names the device', () =>
  withPage(
    `${server.origin}/some/folder/${link}?scenes=hit`,
    async (page) => {
      await page.getByRole('button', { name: 'Run' }).click();
      await page.getByRole('button', { name: 'Copy the table' }).waitFor({ timeout: 240_000 });
      const table = await page.getByRole('textbox').inputValue();
      assert.match(table, /Device: .*390×844 at 2\.63×/);
      assert.match(table, /Browser: .*Chrome/);
      assert.match(table, /GL renderer: .*SwiftShader.*not a GPU/);
      assert.match(table, /Timer: steps of 0\.1 ms/);
      assert.match(table, /\| hit +\| .*\d.* \| .*\d.* \| .*×/);
      assert.equal(table.match(/\| floor /g).length, 2);
      assert.doesNotMatch(table, /NaN|failed|pictures agree/);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 390);
    },
    phone,
  ));
