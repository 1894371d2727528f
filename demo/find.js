/**
 * Like `root.find`, for a node that is known to be there.
 * @param {import('tenter').UINode} root
 * @param {string} path
 */
export function find(root, path) {
  const node = root.find(path);
  if (!node) throw new Error(`${root.path} has no ${path}`);
  return node;
}
