const oddValues = [null, true, -1, 0, 0.5, 7, 1e9, 1e300, '', '..', '\0', '😀', [], [0, 0], {}];

/** A copy of a JSON file with a few bytes changed, its end cut off, or some values replaced. */
export function damage(bytes, seed) {
  let state = seed + 1;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % limit;
  };
  const kind = below(8);
  if (kind === 0) return bytes.subarray(0, below(bytes.length));
  if (kind === 1) {
    const copy = Buffer.from(bytes);
    for (let left = 1 + below(3); left > 0; left--) copy[below(copy.length)] = below(256);
    return copy;
  }
  const places = [];
  const scene = JSON.parse(bytes, function (key, value) {
    if (key) places.push([this, key, value]);
    return value;
  });
  for (let left = 1 + below(3); left > 0; left--) {
    const [holder, key, value] = places[below(places.length)];
    // One of the same type is more often accepted, and so gets further.
    const alike = places.map((place) => place[2]).filter((other) => typeof other === typeof value);
    const choices = [oddValues, alike, [undefined]][below(3)];
    holder[key] = structuredClone(choices[below(choices.length)]);
  }
  return Buffer.from(JSON.stringify(scene));
}
