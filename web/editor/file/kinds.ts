/** A list of the scene, and the folder that its files go to. */
export type List = 'sprites' | 'fonts';

const extensions: Record<List, RegExp> = {
  sprites: /\.(png|jpe?g|webp|gif|avif)$/i,
  fonts: /\.(ttf|otf|woff2?)$/i,
};

/** Undefined for a file that is neither a picture nor a font. */
export const listFor = (name: string): List | undefined =>
  (['sprites', 'fonts'] as const).find((list) => extensions[list].test(name));
