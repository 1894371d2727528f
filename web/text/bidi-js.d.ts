/** Its main file is one factory, of which a bundler can drop nothing. Its sources have no types. */
declare module 'bidi-js/src/index.js' {
  import type { Bidi } from 'bidi-js';

  export const getEmbeddingLevels: Bidi['getEmbeddingLevels'];
  export const getMirroredCharacter: Bidi['getMirroredCharacter'];
}
