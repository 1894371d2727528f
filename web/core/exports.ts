/** The functions of src/bridge. Booleans come back as 0 or 1. */

/** An address in the instance's memory. 0 is nothing. */
export type Pointer = number;
/** 0, or one more than an index into the error table. */
export type Status = number;
/** A new object's address, or minus a status. */
export type Made = number;
/** A property's id, with the index of its effect in the upper 16 bits. */
export type Key = number;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;

  start(maxTextureSize: number, referenceMode: boolean): Pointer;
  watchHook(hook: number): void;
  resize(...display: number[]): Status;
  frame(dt: number): Status;
  isAnimating(): number;
  failedNode(): Pointer;
  forceUpdate(): void;
  stats(): Pointer;
  draw(): Status;
  openGl(isShared: boolean, isPreserved: boolean, linksInParallel: boolean): void;
  linkLog(): Pointer;
  redraw(): void;
  releaseGl(contextIsLost: boolean): void;
  allocate(size: number): Pointer;
  deallocate(bytes: Pointer): void;

  createNode(parent: Pointer, index: number): Made;
  indexOffset(): number;
  watchNode(node: Pointer): void;
  moveNode(node: Pointer, parent: Pointer, index: number): Status;
  destroyNode(node: Pointer): void;
  nodeCount(): number;
  parentOf(node: Pointer): Pointer;
  rootOf(node: Pointer): Pointer;
  firstChild(node: Pointer): Pointer;
  nextSibling(node: Pointer): Pointer;
  siblingIndex(node: Pointer): number;
  isActiveInHierarchy(node: Pointer): number;
  find(from: Pointer, path: Pointer, length: number): Pointer;
  pathOf(node: Pointer, numbered: boolean): Pointer;
  addComponent(node: Pointer, type: number): Status;
  removeComponent(node: Pointer, type: number): Status;
  hasComponent(node: Pointer, type: number): number;
  effectType(node: Pointer, index: number): number;
  setNumbers(node: Pointer, key: Key, x: number, y: number, z: number, w: number): Status;
  getNumbers(node: Pointer, key: Key): Status;
  setString(node: Pointer, key: Key, bytes: Pointer, length: number): Status;
  setAsset(node: Pointer, key: Key, asset: Pointer): Status;
  setReference(node: Pointer, key: Key, other: Pointer): Status;
  getReference(node: Pointer, key: Key): Pointer;
  withdrawRequest(node: Pointer, key: Key): void;
  isInternal(node: Pointer): number;
  reconcile(): void;
  addressOf(node: Pointer, key: Key): Pointer;
  isDefault(node: Pointer, key: Key): number;
  setAnchoredPosition(node: Pointer, x: number, y: number): Status;
  setOffset(node: Pointer, corner: number, x: number, y: number): Status;
  setNativeSize(node: Pointer): Status;

  getEffective(node: Pointer, key: Key): void;
  getOffset(node: Pointer, corner: number): void;
  drivenProperties(node: Pointer): number;
  getRect(node: Pointer, onScreen: boolean): void;
  getCorners(node: Pointer): void;
  toLocal(node: Pointer, x: number, y: number): void;
  getLayoutSizes(node: Pointer): void;
  getCanvas(node: Pointer): void;
  renderOrder(node: Pointer): number;
  absoluteDepth(node: Pointer): number;
  relativeDepth(node: Pointer): number;

  listen(node: Pointer, type: number, listens: boolean): Status;
  setFiltered(node: Pointer, isFiltered: boolean): void;
  pointer(
    action: number,
    x: number,
    y: number,
    time: number,
    id: number,
    button: number,
    isTouch: boolean,
  ): number;
  wheel(
    notchesX: number,
    notchesY: number,
    deltaX: number,
    deltaY: number,
    x: number,
    y: number,
    id: number,
    isInPages: boolean,
    time: number,
  ): number;
  key(type: number, direction: number): number;
  tab(backwards: boolean): number;
  showFocus(shows: boolean): void;
  hasControls(): number;
  isOnUI(id: number, ofAny: boolean): number;
  mayDrag(id: number): number;
  cursor(id: number): number;
  raycast(x: number, y: number): Pointer;
  raycastAll(x: number, y: number): void;
  select(node: Pointer): void;
  keyTarget(): Pointer;
  openScope(): Pointer;
  selected(): Pointer;

  selectionState(node: Pointer): number;
  neighbour(node: Pointer, direction: number): Pointer;
  showDropdown(node: Pointer): Status;
  hideDropdown(node: Pointer): void;
  isExpanded(node: Pointer): number;
  scrollTo(
    node: Pointer,
    target: Pointer,
    x: number,
    y: number,
    alignment: number,
    isSmooth: boolean,
  ): void;
  scrollToItem(node: Pointer, item: number, alignment: number): void;
  rebind(node: Pointer): void;
  itemIndex(node: Pointer): number;

  createTexture(width: number, height: number): Made;
  createSprite(texture: Pointer, pointFilter: boolean, repeats: boolean, mipmaps: boolean): Made;
  createLiveSprite(): Made;
  textureOf(sprite: Pointer): Pointer;
  refreshSprite(sprite: Pointer, width: number, height: number): Status;
  createFont(bytes: Pointer, size: number): Made;
  retain(asset: Pointer): void;
  release(asset: Pointer): void;
}
