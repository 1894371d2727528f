/** Imports, loads and draws the largest of the Unity samples that TENTER_UNITY_SAMPLES names. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { inProject } from '../tools/paths.ts';
import { serve } from '../tools/server.ts';
import { median } from './statistics.ts';
import type { Row } from './table.ts';

const scene = 'techmania/Assets/Scenes/Editor.unity';
const runs = 3;

/** The whole command, from the start of its process. */
function timeImport(file: string, out: string): number {
  const start = performance.now();
  execFileSync(process.execPath, [inProject('dist/command.js'), 'import', file, '--out', out], {
    stdio: 'pipe',
  });
  return performance.now() - start;
}

/** Runs in the page. Most of the scene is saved inactive, so its busiest panel is opened too. */
const script = `async () => {
  const { createUI } = await import('/dist/index.js');
  const canvas = document.querySelector('canvas');
  const ui = await createUI({ canvas, autoStart: false });
  const gl = canvas.getContext('webgl2');
  const steps = {};
  const step = async (name, work) => {
    const start = performance.now();
    await work();
    const script = performance.now() - start;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    steps[name] = { script, whole: performance.now() - start, drawCalls: ui.stats.drawCalls };
  };
  await step('Load, with sprites and fonts', () => ui.load('Editor.json'));
  await step('First frame', () => ui.frame());
  await step('Open the pattern editor', () => {
    for (const panel of ui.roots[0].find('Panels').children) {
      panel.active = panel.name === 'Pattern Panel';
    }
    ui.frame();
  });
  return steps;
}`;

type Steps = Record<string, { script: number; whole: number; drawCalls: number }>;

async function timePage(browser: Browser, origin: string): Promise<Steps> {
  const page = await browser.newPage();
  await page.goto(origin);
  return page.evaluate<Steps>(`(${script})()`).finally(() => page.close());
}

/** Medians, each run in a new process or page. */
export async function measureUnity(browser: Browser, samples: string): Promise<Row[]> {
  const out = inProject('build/bench/unity');
  const importTime = median(
    Array.from({ length: runs }, () => timeImport(join(samples, scene), out)),
  );
  writeFileSync(join(out, 'index.html'), '<canvas style="width: 1920px; height: 1080px"></canvas>');
  const server = await serve({ '/dist/': inProject('dist'), '/': out });
  const pages: Steps[] = [];
  try {
    while (pages.length < runs) pages.push(await timePage(browser, server.origin));
  } finally {
    await server.close();
  }
  const rows = Object.keys(pages[0] ?? {}).map((name) => {
    const of = (key: keyof Steps[string]) =>
      Math.round(median(pages.map((steps) => steps[name]?.[key] ?? 0)));
    return [name, of('script'), of('whole'), of('drawCalls') || undefined] as const;
  });
  const imported = ['Import', Math.round(importTime), undefined, undefined] as const;
  return [imported, ...rows].map(([step, time, whole, drawCalls]) => ({
    'Unity scene of 1,903 nodes': step,
    'Time, ms': time,
    'With rasterising, ms': whole,
    'Draw calls': drawCalls,
  }));
}
