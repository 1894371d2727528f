// What Chromium tells a screen reader.

const states = ['checked', 'selected', 'expanded', 'disabled', 'readonly', 'modal', 'focused'];
const unnamed = ['generic', 'none', 'Canvas', 'RootWebArea', 'InlineTextBox'];
const leaves = [
  'button',
  'link',
  'heading',
  'textbox',
  'slider',
  'combobox',
  'checkbox',
  'switch',
  'radio',
  'option',
];

function lineOf({ role, name, value, description, properties = [] }) {
  const set = properties
    .filter(({ name, value }) => states.includes(name) && `${value.value}` === 'true')
    .map(({ name }) => `[${name}]`);
  return [
    role.value,
    name?.value,
    value?.value !== undefined && `= ${value.value}`,
    description?.value && `(${description.value})`,
    ...set,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A line for each node, such as `switch Music [checked]`, indented by what it is in. */
export async function readTree(session) {
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const linesOf = (node, indent) => {
    const isListed = !node.ignored && !unnamed.includes(node.role.value);
    const children = leaves.includes(node.role.value)
      ? []
      : (node.childIds ?? []).map((id) => byId.get(id)).filter(Boolean);
    const inner = children.flatMap((child) => linesOf(child, isListed ? `${indent}  ` : indent));
    return isListed ? [indent + lineOf(node), ...inner] : inner;
  };
  return linesOf(nodes[0], '');
}
