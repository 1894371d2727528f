/** @param {number} value */
export const short = (value) => String(Number(value.toFixed(3)));

const unitsPerInch = { centimeters: 2.54, millimeters: 25.4, inches: 1, points: 72, picas: 6 };

/**
 * The steps to the scale factor. The result itself is read from the canvas, not worked out here.
 * @param {import('tenter').UINode['canvasScaler']} scaler
 * @param {import('./devices.js').Device} device
 * @returns {Record<string, string>}
 */
export function stepsOf(scaler, { width, height, devicePixelRatio, dpi }) {
  const factor = short(scaler.scaleFactor);
  if (scaler.uiScaleMode === 'constantPixelSize') return { Factor: factor };
  if (scaler.uiScaleMode === 'constantCssPixelSize') {
    return { 'Factor × pixel ratio': `${factor} × ${devicePixelRatio}` };
  }
  if (scaler.uiScaleMode === 'constantPhysicalSize') {
    return { 'DPI ÷ units an inch': `${dpi} ÷ ${unitsPerInch[scaler.physicalUnit]}` };
  }
  const [referenceWidth, referenceHeight] = scaler.referenceResolution;
  const [across, down] = [short(width / referenceWidth), short(height / referenceHeight)];
  const match = scaler.matchWidthOrHeight;
  const choices = {
    expand: { 'The smaller': `min(${across}, ${down})` },
    shrink: { 'The larger': `max(${across}, ${down})` },
    matchWidthOrHeight: { Blend: `${across}^${short(1 - match)} × ${down}^${short(match)}` },
  };
  return {
    'Width ratio': `${width} ÷ ${referenceWidth} = ${across}`,
    'Height ratio': `${height} ÷ ${referenceHeight} = ${down}`,
    ...choices[scaler.screenMatchMode],
  };
}
