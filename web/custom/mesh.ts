/** A view of C's TnVertexStream. */

import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import * as c from '../generated/structs.js';
import type { Color, Vector4 } from '../scene/value-types.js';
import type { World } from '../scene/world.js';

// In floats.
const vertexSize = c.vertexSize / 4;
const [xAt, yAt, colorAt, uv1At, uv2At] = [
  c.vertexXAt / 4,
  c.vertexYAt / 4,
  c.vertexColorAt / 4,
  c.vertexUv1At / 4,
  c.vertexUv2At / 4,
];

/** Changes go straight into the mesh. */
export class Vertex {
  /** @internal */
  constructor(
    private readonly mesh: Mesh,
    /** Its number in the mesh. */
    readonly index: number,
  ) {}

  private get at(): number {
    return this.mesh.start + this.index * vertexSize;
  }

  private four(offset: number): Vector4 {
    const { floats } = this.mesh.world;
    const at = this.at + offset;
    return [floats[at], floats[at + 1], floats[at + 2], floats[at + 3]] as unknown as Vector4;
  }

  private setFour(
    offset: number,
    field: string,
    value: unknown,
    expected = 'four numbers',
    given = value,
  ): void {
    if (!Array.isArray(value) || value.length !== 4)
      throw new TenterError(unexpected(field, given, expected));
    const { floats } = this.mesh.world;
    for (let index = 0, at = this.at + offset; index < 4; index++)
      floats[at + index] = value[index];
  }

  /** In the node's units, from its pivot. */
  get x(): number {
    return this.mesh.world.floats[this.at + xAt] as number;
  }

  set x(x: number) {
    this.mesh.world.floats[this.at + xAt] = x;
  }

  /** In the node's units, up from its pivot. */
  get y(): number {
    return this.mesh.world.floats[this.at + yAt] as number;
  }

  set y(y: number) {
    this.mesh.world.floats[this.at + yAt] = y;
  }

  /** It reads as a copy. */
  get color(): Vector4 {
    return this.four(colorAt);
  }

  set color(color: Color) {
    const channels = typeof color === 'string' ? this.mesh.world.parseColor(color) : color;
    this.setFour(colorAt, 'color', channels, 'a CSS colour, or [r, g, b, a]', color);
  }

  /** For a material, if the canvas's additionalShaderChannels has it. It reads as a copy. */
  get uv1(): Vector4 {
    return this.four(uv1At);
  }

  set uv1(values: Vector4) {
    this.setFour(uv1At, 'uv1', values);
  }

  /** As uv1. */
  get uv2(): Vector4 {
    return this.four(uv2At);
  }

  set uv2(values: Vector4) {
    this.setFour(uv2At, 'uv2', values);
  }
}

/** It can be used only until the function that was given it returns. */
export class Mesh {
  /** @internal */
  constructor(
    /** @internal */
    readonly world: World,
    private address: Pointer,
  ) {}

  /** @internal */
  close(): void {
    this.address = 0;
  }

  private get stream(): Pointer {
    if (this.address) return this.address;
    throw new TenterError(
      'a mesh cannot be used after the function that was given it has returned',
    );
  }

  /** @internal Where the first vertex is, in floats. */
  get start(): number {
    return this.world.word(this.stream + c.vertexStreamVerticesAt) >> 2;
  }

  /** How many vertices it has. */
  get vertexCount(): number {
    return this.world.word(this.stream + c.vertexStreamVerticesCountAt);
  }

  private checked(index: number): number {
    if (index >>> 0 === index && index < this.vertexCount) return index;
    throw new TenterError(
      unexpected('the vertex', index, `a whole number below ${this.vertexCount}`),
    );
  }

  /** The vertex of that index, to read or change. */
  vertex(index: number): Vertex {
    return new Vertex(this, this.checked(index));
  }

  /**
   * Adds a vertex, and returns its index. `u` and `v` run from 0 to 1 across the graphic's sprite.
   */
  addVertex(x: number, y: number, color?: Color, u = 0, v = 0): number {
    const index = this.world.exports.addVertex(this.stream, x, y, u, v);
    if (index < 0) throw new TenterError('the mesh has too many vertices');
    if (color !== undefined) new Vertex(this, index).color = color;
    return index;
  }

  /** Joins the vertices of these indices. */
  addTriangle(a: number, b: number, c: number): void {
    this.addQuad(a, b, c, c);
  }

  /** Joins four vertices, given in order around the quad. */
  addQuad(a: number, b: number, c: number, d: number): void {
    this.world.exports.addQuad(
      this.stream,
      this.checked(a),
      this.checked(b),
      this.checked(c),
      this.checked(d),
    );
  }

  /** In an effect, draws one of the graphic's quads again, on top. Gives the first of its four new vertices. */
  copyQuad(quad: number): number {
    const first = this.world.exports.copyQuad(this.stream, quad);
    if (first >= 0) return first;
    throw new TenterError(unexpected('the quad', quad, "the index of one of the graphic's"));
  }
}
