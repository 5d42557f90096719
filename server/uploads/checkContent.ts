import { fileTypeFromBuffer } from 'file-type';
import type { Fault } from '../../core/faults/fault';
import { holdsScript, isCutShort, readImage, type ImageType } from '../../core/images';
import { messageOf } from '../../core/values';
import { contentFault } from '../../domain/faults';
import { formatOf, unknownFormat, type Format } from '../../domain/published/names';

/** Says so, if the bytes are not what the name says. */
type Check = (bytes: Buffer, name: string) => Fault | undefined | Promise<Fault | undefined>;

const image =
  (type: ImageType): Check =>
  (bytes, name) => {
    if (type === 'svg' && holdsScript(bytes)) return contentFault('upload.script', { name });
    const found = readImage(bytes);
    if (!found) return contentFault('upload.notImage', { name, format: type.toUpperCase() });
    if (found.type !== type)
      return contentFault('upload.otherImage', {
        name,
        format: found.type.toUpperCase(),
        ending: found.type,
      });
    return isCutShort(bytes, found) ? contentFault('upload.cutShort', { name }) : undefined;
  };

/** `types` are the media types that pass, and `start` is a valid one that `file-type` misses. */
const detected =
  (types: RegExp, kind: string, start?: string): Check =>
  async (bytes, name) => {
    if (start && bytes.toString('latin1', 0, start.length) === start) return undefined;
    const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
    return types.test(found?.mime ?? '')
      ? undefined
      : contentFault('upload.notKind', { name, label: kind });
  };

function decoded(bytes: Buffer, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

// A browser obeys a byte-order mark before the served charset, so these read correctly too.
const MARKED: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

const text: Check = (bytes, name) => {
  const content = decoded(bytes, MARKED[bytes.toString('hex', 0, 2)] ?? 'utf-8');
  if (content === undefined || content.includes('\0'))
    return contentFault('upload.notUtf8', { name });
  return /^<(!doctype\s+html|html|head|body|script)\b/i.test(content.trimStart())
    ? contentFault('upload.webPage', { name })
    : undefined;
};

const json: Check = (bytes, name) => {
  const content = decoded(bytes, 'utf-8');
  if (content === undefined) return contentFault('upload.notUtf8', { name });
  try {
    JSON.parse(content);
    return undefined;
  } catch (error) {
    return contentFault('upload.notJson', { name, cause: messageOf(error) });
  }
};

const font = detected(/^font\/[ot]tf$/, 'a TrueType or OpenType font', 'true');
const MP4 = /\/(mp4|x-m4[av]|quicktime|3gpp2?)$/;

const CHECKS: Record<Format, Check> = {
  png: image('png'),
  jpg: image('jpg'),
  jpeg: image('jpg'),
  gif: image('gif'),
  bmp: image('bmp'),
  webp: image('webp'),
  svg: image('svg'),
  json,
  txt: text,
  md: text,
  csv: text,
  pdf: detected(/\/pdf$/, 'a PDF document'),
  // Padding may lie between the tag and the first frame.
  mp3: detected(/^audio\/mpeg$/, 'an MP3 sound', 'ID3'),
  ogg: detected(/\/ogg\b/, 'an Ogg sound'),
  wav: detected(/\/wav$/, 'a WAV sound'),
  m4a: detected(MP4, 'an M4A sound'),
  mp4: detected(MP4, 'an MP4 video'),
  webm: detected(/webm$|matroska$/, 'a WebM video'),
  woff: detected(/\/woff$/, 'a WOFF font', 'wOFFtrue'),
  woff2: detected(/\/woff2$/, 'a WOFF2 font', 'wOF2true'),
  ttf: font,
  otf: font,
};

/** Why these bytes cannot be published under this name, if that is so. */
export async function contentProblem(name: string, bytes: Buffer): Promise<Fault | undefined> {
  const format = formatOf(name);
  if (!format) return unknownFormat(name);
  return bytes.length === 0 ? contentFault('upload.empty', { name }) : CHECKS[format](bytes, name);
}
