import { BMP } from 'image-size/types/bmp';
import { GIF } from 'image-size/types/gif';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { SVG } from 'image-size/types/svg';
import { WEBP } from 'image-size/types/webp';
import type { Flaw } from './faults/validation';
import type { ImageRules } from './fields';

const READERS = { png: PNG, jpg: JPG, gif: GIF, bmp: BMP, webp: WEBP, svg: SVG };

export type ImageType = keyof typeof READERS;

export interface Image {
  type: ImageType;
  width: number;
  height: number;
}

const DEFAULT_MAX_KB = 5 * 1024;
const PROLOGUE =
  /^\s*(?:<\?[^>]*>\s*|<!--(?:[^-]|-(?!->))*-->\s*|<!DOCTYPE[^>]*>\s*)*(?=<svg[\s>])/;
const ACTIVE_SVG = /<(\w+:)?(script|foreignObject)\b|\son\w+\s*=|javascript:|<!ENTITY/i;

function measure(type: ImageType, bytes: Uint8Array): Image | undefined {
  try {
    if (!READERS[type].validate(bytes)) return undefined;
    const { width, height, orientation = 1 } = READERS[type].calculate(bytes);
    if (!(width > 0 && height > 0)) return undefined;
    // From 5 on, EXIF has the picture shown on its side.
    return orientation >= 5 ? { type, width: height, height: width } : { type, width, height };
  } catch {
    return undefined;
  }
}

/** What the bytes are, whatever the file's name says. */
export function readImage(bytes: Uint8Array): Image | undefined {
  const head = new TextDecoder().decode(bytes.subarray(0, 8192));
  // A web page with a drawing in it is no image, so the root element must come first.
  const prologue = PROLOGUE.exec(head)?.[0];
  if (prologue !== undefined) {
    const drawing = head.slice(prologue.length).replace(/,\s*/g, ' ');
    return measure('svg', new TextEncoder().encode(drawing));
  }
  // "BM" alone starts many a text; the header's reserved bytes tell them apart.
  const types: ImageType[] = ['png', 'jpg', 'gif', 'webp'];
  if (bytes[6] === 0 && bytes[7] === 0) types.push('bmp');
  return types.map((type) => measure(type, bytes)).find(Boolean);
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Looks from the back, where a whole file has its mark. */
function holds(bytes: Uint8Array, mark: number[], from = 0): boolean {
  const last = mark.at(-1) ?? 0;
  for (let end = bytes.lastIndexOf(last); end > 0; end = bytes.lastIndexOf(last, end - 1)) {
    const at = end + 1 - mark.length;
    if (at < from) break;
    if (mark.every((byte, next) => bytes[at + next] === byte)) return true;
  }
  return false;
}

/** The segments before the scan are stepped over, because a thumbnail in one has an end of its own. */
function jpegEnds(bytes: Uint8Array): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== 0xda) {
    const isSegment = bytes[at] === 0xff && bytes[at + 1] !== 0xff;
    at += isSegment ? 2 + viewOf(bytes).getUint16(at + 2) : 1;
  }
  return holds(bytes, [0xff, 0xd9], at);
}

const IS_WHOLE: Record<ImageType, (bytes: Uint8Array) => boolean> = {
  jpg: jpegEnds,
  png: (bytes) => holds(bytes, [...new TextEncoder().encode('\0\0\0\0IEND')]),
  gif: (bytes) => bytes.findLast((byte) => byte > 0x20) === 0x3b,
  bmp: (bytes) => viewOf(bytes).getUint32(2, true) <= bytes.length,
  webp: (bytes) => viewOf(bytes).getUint32(4, true) + 8 <= bytes.length,
  svg: (bytes) => /<\/svg\s*>|<svg[^<>]*\/>/.test(new TextDecoder().decode(bytes)),
};

/** As after a download that broke off. Its header still gives a size, but only a part would show. */
export const isCutShort = (bytes: Uint8Array, { type }: Image): boolean => !IS_WHOLE[type](bytes);

/** Uploads are served so that nothing runs. This keeps such a file from being copied elsewhere. */
export const holdsScript = (svg: Uint8Array): boolean =>
  ACTIVE_SVG.test(new TextDecoder().decode(svg));

type ImageFault = Pick<Flaw, 'code' | 'limit'>;

/** The image, or why a field refuses it. Both sides call this. */
export function checkImage(bytes: Uint8Array, rules: ImageRules): Image | ImageFault {
  const { maxKb = DEFAULT_MAX_KB, maxSize, maxRatio } = rules;
  const image = readImage(bytes);
  if (!image || image.type === 'webp') return { code: 'image' };
  if (bytes.length > maxKb * 1024) return { code: 'imageBytes', limit: maxKb };
  if (image.type === 'svg' && holdsScript(bytes)) return { code: 'imageScript' };
  if (isCutShort(bytes, image)) return { code: 'imageCut' };
  if (maxSize && (image.width > maxSize[0] || image.height > maxSize[1])) {
    return { code: 'imageSize', limit: maxSize.join(' x ') };
  }
  if (maxRatio && image.width > image.height * maxRatio)
    return { code: 'imageRatio', limit: maxRatio };
  return image;
}
