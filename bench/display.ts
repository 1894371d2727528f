export const display = { width: 1280, height: 720 };

/** The grey level that pictures are laid over, since both canvases are transparent. */
export const backdrop = 16;
