import { create } from './dom.js';

const tokens = {
  comment: /\/\*[\s\S]*?\*\/|\/\/.*|<!--[\s\S]*?-->/,
  key: /"(?:[^"\\\n]|\\.)*"(?=\s*:)/,
  string: /"(?:[^"\\\n]|\\.)*"|(?<!\w)'(?:[^'\\\n]|\\.)*'|`[^`]*`/,
  number: /\b(?:\d[\d_.]*|true|false|null)\b/,
  keyword: /\b(?:async|await|const|else|export|for|from|function|if|import|let|new|of|return)\b/,
};

const kinds = Object.keys(tokens);
const anyToken = new RegExp(
  Object.values(tokens)
    .map(({ source }) => `(${source})`)
    .join('|'),
  'g',
);

/**
 * Colours JavaScript or JSON. It makes text nodes, so nothing in the code is read as HTML.
 * @param {string} code
 */
export function highlight(code) {
  const fragment = new DocumentFragment();
  let end = 0;
  for (const match of code.matchAll(anyToken)) {
    const [textContent] = match;
    const className = kinds[match.indexOf(textContent, 1) - 1];
    fragment.append(code.slice(end, match.index), create('span', { className, textContent }));
    end = match.index + textContent.length;
  }
  fragment.append(code.slice(end));
  return fragment;
}
