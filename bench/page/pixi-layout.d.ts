/**
 * The part of @pixi/layout that the benchmark uses. The package's own declarations import without
 * file extensions, which NodeNext resolution refuses, so it goes by an alias that the bundler
 * resolves and the compiler does not.
 */
declare module 'pixi-layout' {
  export function getYogaConfig(): { setPointScaleFactor(factor: number): void };
}

declare namespace PixiMixins {
  interface Container {
    layout: {
      width?: number | 'auto';
      height?: number | 'auto';
      flexDirection?: 'row' | 'column';
      flexGrow?: number;
      flexBasis?: number;
      gap?: number;
    };
  }

  interface RendererOptions {
    layout?: { autoUpdate: boolean; throttle: number };
  }

  interface RendererSystems {
    layout: { update(container: import('pixi.js').Container): void };
  }
}
