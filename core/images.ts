import { BMP } from 'image-size/types/bmp';
import { GIF } from 'image-size/types/gif';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { SVG } from 'image-size/types/svg';
import { WEBP } from 'image-size/types/webp';
import type { ImageRules } from './fields';
import type { Fault } from './messages';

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
    const { width, height } = READERS[type].calculate(bytes);
    return width > 0 && height > 0 ? { type, width, height } : undefined;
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
    return measure(
      'svg',
      new TextEncoder().encode(head.slice(prologue.length).replace(/,\s*/g, ' ')),
    );
  }
  // "BM" alone starts many a text; the header's reserved bytes tell them apart.
  const types = [
    'png',
    'jpg',
    'gif',
    'webp',
    ...(bytes[6] === 0 && bytes[7] === 0 ? (['bmp'] as const) : []),
  ] as const;
  return types.map((type) => measure(type, bytes)).find(Boolean);
}

/** Uploads are served so that nothing runs. This keeps such a file from being copied elsewhere. */
export const holdsScript = (svg: Uint8Array): boolean =>
  ACTIVE_SVG.test(new TextDecoder().decode(svg));

type ImageFault = Pick<Fault, 'code' | 'limit'>;

/** The image, or why a field refuses it. Both sides call this. */
export function checkImage(bytes: Uint8Array, rules: ImageRules): Image | ImageFault {
  const { maxKb = DEFAULT_MAX_KB, maxSize, maxRatio } = rules;
  const image = readImage(bytes);
  if (!image || image.type === 'webp') return { code: 'image' };
  if (bytes.length > maxKb * 1024) return { code: 'imageBytes', limit: maxKb };
  if (image.type === 'svg' && holdsScript(bytes)) return { code: 'imageScript' };
  if (maxSize && (image.width > maxSize[0] || image.height > maxSize[1])) {
    return { code: 'imageSize', limit: maxSize.join(' x ') };
  }
  if (maxRatio && image.width > image.height * maxRatio)
    return { code: 'imageRatio', limit: maxRatio };
  return image;
}
