/** Keeps what is typed in a password field out of everything that the inspector gives. */
import type { UINode } from '../index.js';

interface Kind {
  contentType?: unknown;
  inputType?: unknown;
}

const isSecret = (field: Kind | null | undefined): boolean =>
  field?.contentType === 'password' ||
  field?.contentType === 'pin' ||
  field?.inputType === 'password';

/** Its text is a row of asterisks, but even that tells the length. */
export function showsPassword(node: UINode): boolean {
  for (let each: UINode | null = node; each; each = each.parent) {
    if (isSecret(each.inputField) && each.inputField.textComponent === node) return true;
  }
  return false;
}

export const isHidden = (node: UINode, path: string): boolean =>
  path === 'inputField.text'
    ? isSecret(node.inputField)
    : path === 'text.text' && showsPassword(node);

/** Changing these would turn a password into plain text, or show its length elsewhere. */
export const isLocked = (node: UINode, path: string): boolean =>
  isHidden(node, path) ||
  (/^inputField\.(contentType|inputType|textComponent)$/.test(path) &&
    isSecret(node.inputField) &&
    node.inputField.text !== '');
