/** What the browser says of the device. */
import type { Clock } from '../page/clock.ts';

interface UserAgentData {
  getHighEntropyValues(hints: string[]): Promise<Record<string, string>>;
}

const figures: Record<Clock['kind'], string> = {
  fine: 'times are medians',
  regular: 'times are medians, refined by counting between ticks',
  jittered: 'its ticks are jittered, so times are means',
};

function renderer(): string {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl)
    throw new Error('The benchmark needs WebGL2, which this browser lacks or has switched off.');
  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const name = gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? `${name}, not a GPU` : name;
}

async function model(): Promise<string> {
  const { userAgentData } = navigator as { userAgentData?: UserAgentData };
  const hints = await userAgentData?.getHighEntropyValues(['model', 'architecture']);
  const parts = hints ? [hints.model, hints.platform, hints.architecture] : [navigator.platform];
  return parts.filter(Boolean).join(' ');
}

export async function describeDevice(clock: Clock): Promise<string[]> {
  const ratio = Number(devicePixelRatio.toFixed(2));
  const display = `${screen.width}×${screen.height} at ${ratio}×`;
  return [
    `Device: ${await model()}, ${navigator.hardwareConcurrency} cores, screen ${display}`,
    `Browser: ${navigator.userAgent}`,
    `GL renderer: ${renderer()}`,
    `Timer: steps of ${clock.step} ms; ${figures[clock.kind]}; ± is the 95% confidence interval`,
  ];
}
