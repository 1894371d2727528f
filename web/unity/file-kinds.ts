/** Names the kinds of file that are given in place of a scene or a package. */
import { imageDimensionsFromData } from 'image-dimensions';

const archive = (kind: string) =>
  `is a ${kind} archive; unpack it, and import the .unitypackage, scene or prefab inside`;

const expected = 'not a scene, a prefab or a .unitypackage';

/** By how they start, as Latin-1. */
const kinds: [RegExp, string][] = [
  [/^PK[^ -~]{2}/, archive('ZIP')],
  [/^7z\xbc\xaf/, archive('7z')],
  [/^Rar!/, archive('RAR')],
  [/^Unity(?:FS|Web|Raw)/, 'is an asset bundle from a built game; import from its project'],
  [/^8BPS/, `is a Photoshop image, ${expected}`],
  [/^%PDF/, `is a PDF document, ${expected}`],
  [/^(?:\0[^\0]\0\0\0[^\0]|OTTO|ttcf|wOF[F2])/s, `is a font, ${expected}`],
  [/^Kaydara FBX/, `is a 3D model, ${expected}`],
  [/^(?:\xef\xbb\xbf)?fileFormatVersion:/, 'is a .meta file; import the file beside it'],
];

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The end of a sentence about the file, or undefined if its kind is not known. */
export function foreignKindOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  const image = imageDimensionsFromData(bytes)?.type;
  if (image) return `is a ${image.toUpperCase()} image, ${expected}`;
  return kinds.find(([pattern]) => pattern.test(start))?.[1];
}
