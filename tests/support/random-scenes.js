// Seeded random scenes and edits, for Node and for the page. Scenes need the sprites a, b, big and
// disc. With `isSmall`, they keep to what tenter/core has.
export function randomScenes(seed, isSmall = false) {
  const ifFull = (makers) => (isSmall ? {} : makers);
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return ((state ^ (state >>> 15)) >>> 0) / 2 ** 32;
  };
  const chance = (odds) => random() < odds;
  const pick = (...options) => options[Math.floor(random() * options.length)];
  const between = (low, high) => Math.round((low + random() * (high - low)) * 4) / 4;
  const pair = (low, high) => [between(low, high), between(low, high)];
  const flag = () => chance(0.5);
  const color = () => [random(), random(), random(), pick(1, 1, 1, 0.5, 0)];
  const some = (makers, odds) =>
    Object.fromEntries(
      Object.entries(makers)
        .filter(() => chance(odds))
        .map(([key, make]) => [key, make()]),
    );
  const of = (makers) => () => some(makers, 0.5);

  const anchor = () => pick('upperLeft', 'middleCenter', 'lowerRight', 'upperRight');
  const padding = () => ({ left: between(0, 9), top: between(0, 9), right: between(-3, 9) });
  const layoutSize = () => pick(-1, between(0, 70));
  const graphic = { color, maskable: () => chance(0.8), enabled: () => chance(0.9) };
  const linear = of({
    padding,
    childAlignment: anchor,
    spacing: () => between(-3, 8),
    childControlWidth: flag,
    childControlHeight: flag,
    childForceExpandWidth: flag,
    childForceExpandHeight: flag,
    childScaleWidth: flag,
    childScaleHeight: flag,
    reverseArrangement: flag,
    enabled: () => chance(0.9),
  });
  const fit = () => pick('unconstrained', 'minSize', 'preferredSize', 'preferredSize');
  const shadow = of({ effectColor: color, effectDistance: () => pair(-9, 9) });

  const graphics = {
    image: of({
      ...graphic,
      sprite: () => pick('a', 'b', 'big', 'disc', 'disc', null),
      type: () => pick('simple', 'sliced', 'tiled', 'filled'),
      preserveAspect: flag,
      fillMethod: () => pick('horizontal', 'radial180', 'radial360'),
      fillAmount: () => pick(0, 1, random()),
    }),
    rawImage: of({
      ...graphic,
      texture: () => pick('a', 'big'),
      uvRect: () => [0, 0, ...pair(0, 2)],
    }),
    roundedRect: of({
      ...graphic,
      cornerRadius: () => between(0, 30),
      borderWidth: () => between(0, 4),
      shadowColor: color,
      shadowBlur: () => between(0, 12),
      shadowOffset: () => pair(-15, 15),
    }),
    text: of({
      ...graphic,
      text: () => pick('', '7', 'Go on', 'Two\nlines', 'A longer line that wraps where it must'),
      fontSize: () => between(6, 24),
      alignment: anchor,
      horizontalOverflow: () => pick('wrap', 'overflow'),
      verticalOverflow: () => pick('truncate', 'overflow'),
      ...ifFull({ outlineWidth: () => pick(0, 0, 2) }),
    }),
  };
  const groups = {
    horizontalLayoutGroup: linear,
    verticalLayoutGroup: linear,
    gridLayoutGroup: of({
      padding,
      childAlignment: anchor,
      cellSize: () => pair(10, 45),
      constraint: () => pick('flexible', 'fixedColumnCount', 'fixedRowCount'),
      startAxis: () => pick('horizontal', 'vertical'),
    }),
    ...ifFull({ circularLayoutGroup: of({ radius: () => between(10, 60), faceCenter: flag }) }),
  };
  const transform = {
    anchorMin: () => pair(0, 0.5),
    anchorMax: () => pair(0.5, 1),
    pivot: () => pair(0, 1),
    anchoredPosition: () => pair(-90, 90),
    sizeDelta: () => pair(-5, 110),
    localScale: () => pick([1, 1], [1, 1], pair(0.5, 1.5), [-1, 1], [0, 1]),
    rotation: () => pick(0, 0, 0, 90, between(0, 360)),
    active: () => chance(0.85),
  };
  const others = {
    layoutElement: of({
      ignoreLayout: () => chance(0.3),
      minWidth: layoutSize,
      preferredWidth: layoutSize,
      preferredHeight: layoutSize,
      flexibleWidth: layoutSize,
      flexibleHeight: layoutSize,
      layoutPriority: () => pick(-1, 0, 1),
    }),
    contentSizeFitter: of({ horizontalFit: fit, verticalFit: fit }),
    aspectRatioFitter: of({
      aspectMode: () =>
        pick('none', 'widthControlsHeight', 'heightControlsWidth', 'fitInParent', 'envelopeParent'),
      aspectRatio: () => between(0.5, 2),
    }),
    safeArea: of({ left: flag, enabled: flag }),
    canvas: of({
      overrideSorting: flag,
      sortingOrder: () => pick(-1, 0, 1),
      pixelPerfect: flag,
      enabled: () => chance(0.8),
    }),
    canvasGroup: of({ alpha: () => pick(0, 0.5, 1), ignoreParentGroups: flag }),
    canvasRenderer: of({
      color,
      cull: () => chance(0.2),
      cullTransparentMesh: flag,
      blend: () => pick('normal', 'add', 'multiply', 'screen'),
    }),
    mask: of({
      showMaskGraphic: flag,
      ...ifFull({ mode: () => pick('stencil', 'stencil', 'alpha'), invert: () => chance(0.3) }),
    }),
    layer: of({
      blur: () => pick(0, 0, between(0, 7)),
      shadowColor: color,
      shadowOffset: () => pair(-9, 9),
      shadowBlur: () => between(0, 6),
      backdropBlur: () => pick(0, between(0, 9)),
    }),
    rectMask2D: of({
      padding: () => [...pair(-5, 9), ...pair(-5, 9)],
      softness: () => pair(0, 12),
      cornerRadius: () => between(0, 20),
    }),
    effects: () => pick([], [{ shadow: shadow() }], [{ outline: shadow() }, { grayscale: {} }]),
  };

  for (const key of isSmall ? ['layer', 'effects'] : []) delete others[key];

  /** One member of a family, with the others removed. */
  const onlyOne = (family) => {
    const key = pick(...Object.keys(family));
    const none = Object.fromEntries(Object.keys(family).map((other) => [other, null]));
    return { ...none, [key]: family[key]() };
  };

  const describe = (depth) => ({
    sizeDelta: pair(20, 120),
    ...some(transform, 0.3),
    ...some(others, 0.1),
    ...(chance(0.15) && { mask: others.mask() }),
    ...(chance(0.85) && onlyOne(graphics)),
    ...(chance(0.4) && onlyOne(groups)),
    children: Array.from({ length: depth ? pick(0, 1, 2, 3, 4) : 0 }, () => describe(depth - 1)),
  });

  const scaler = of({
    uiScaleMode: () => pick('constantPixelSize', 'scaleWithScreenSize'),
    referenceResolution: () => pair(150, 400),
    scaleFactor: () => pick(1, 1.25, 1.5),
    referencePixelsPerUnit: () => pick(50, 100),
  });

  const scene = () => ({
    canvasScaler: scaler(),
    children: [
      ...Array.from({ length: 4 }, () => ({ ...describe(2), anchoredPosition: pair(-90, 90) })),
      // Enough siblings to be split into several chunks.
      ...(chance(0.3)
        ? [{ ...describe(0), children: Array.from({ length: 70 }, () => describe(0)) }]
        : []),
    ],
  });

  const subtree = (node) => [node, ...node.children.flatMap(subtree)];

  /** Sets single fields of a component that the node has, as a game does. */
  function tweak(node) {
    const all = { ...graphics, ...groups, ...others, effects: null };
    const key = pick(...Object.keys(all).filter((each) => all[each] && node[each]));
    for (const [field, value] of Object.entries(key ? all[key]() : {}).filter(flag)) {
      node[key][field] = value;
    }
  }

  function nudge(node) {
    const [x, y] = node.anchoredPosition;
    node.setAnchoredPosition(x + between(-30, 30) / 1.1, y + between(-30, 30) / 1.1);
  }

  /** Scales, turns or fades a node a little, as an animation does. */
  function animate(node) {
    const scale = () => between(3, 5) / 4.1;
    pick(
      () => node.setLocalScale(...pick([scale(), scale()], Array(2).fill(scale()))),
      () => node.set({ rotation: node.rotation + between(-20, 20) }),
      () => node.set({ canvasGroup: { alpha: pick(0, 0.25, 0.75, 1) } }),
    )();
  }

  function edit(root) {
    const nodes = subtree(root);
    const node = pick(...nodes.slice(1));
    if (!node) return void root.add(describe(2));
    const outside = () => pick(...nodes.filter((other) => !subtree(node).includes(other)));
    pick(
      () => tweak(node),
      () => tweak(node),
      () => tweak(node.parent),
      () => node.set(some(transform, 0.2)),
      () => node.parent.set(node.parent === root ? {} : some(transform, 0.2)),
      () => node.setAnchoredPosition(...pair(-200, 200)),
      () => nudge(pick(...root.children)),
      () => nudge(root.children[0]),
      () => nudge(node.parent),
      () => animate(root.children[0]),
      () => animate(node.parent === root ? node : node.parent),
      () => node.set(some(others, 0.12)),
      () => node.set({ [pick(...Object.keys({ ...others, ...graphics, ...groups }))]: null }),
      () => node.set(onlyOne(pick(graphics, groups))),
      () => node.parent.add(describe(1), pick(0, 1, 40, undefined)),
      () => node.destroy(),
      () => node.setParent(outside(), pick(0, 2, undefined)),
      () => node.setParent(node.parent, pick(0, 1, 35, 99)),
      () => node.screenRect,
      () => chance(0.3) && root.set({ canvasScaler: scaler() }),
    )();
  }

  return { scene, edit, subtree, pick, pair };
}
