/** Gives the page the font that Tenter has inside it. */
export async function loadFont(): Promise<void> {
  const face = new FontFace('Arimo', 'url(fonts/arimo-latin-400-normal.woff2)');
  document.fonts.add(await face.load());
}
