import assert from 'node:assert/strict';
import { Component, createElement } from 'react';
import { createRoot } from 'tenter/react';
import { load } from './headless.js';

export const h = createElement;

/** A headless UI with a React root. `errors` has what the UI has reported. */
export async function mount(element, { children, ...assets } = {}) {
  const { ui, root } = await load(children, assets);
  const errors = [];
  ui.on('error', (error) => errors.push(error.message));
  const tree = createRoot(root, { onCaughtError() {} });
  const render = (next) => {
    tree.render(next);
    ui.frame();
    assert.deepEqual(errors, []);
  };
  if (element) render(element);
  return { ui, root, tree, render, errors };
}

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

export async function until(isDone) {
  for (const end = Date.now() + 20_000; !isDone(); await nextTask())
    assert.ok(Date.now() < end, `${isDone}`);
}

export class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = (error) => ({ error });
  render() {
    const { error } = this.state;
    return error
      ? h('node', { name: 'Failed', text: { text: error.message } })
      : this.props.children;
  }
}
