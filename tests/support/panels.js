/** A graphic placed from its parent's top-left, as the page measures. */
export const panel = (name, x, y, width, height, more) => ({
  name,
  anchorMin: [0, 1],
  anchorMax: [0, 1],
  pivot: [0, 1],
  anchoredPosition: [x, -y],
  sizeDelta: [width, height],
  image: {},
  ...more,
});
