import { isUtf8 } from 'node:buffer';
import { fileTypeFromBuffer } from 'file-type';
import { faultAt, type Fault } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import { holdsScript, isCutShort, readImage, type ImageType } from '../../core/images';
import { JsonError, limitedTo, walkJson } from '../../core/jsonWalk';
import type { Steps } from '../../core/steps';
import { contentFault } from '../../domain/faults';
import { formatOf, unknownFormat, type Format } from '../../domain/published/names';
import { inTurns } from '../pace';

/** Says so, if the bytes are not what the name says. */
type Check = (bytes: Buffer, name: string) => Fault | undefined | Promise<Fault | undefined>;

/** A drawing is searched for scripts as one text. */
const MAX_SVG_MB = 5;

const image =
  (type: ImageType): Check =>
  (bytes, name) => {
    if (type === 'svg' && bytes.length > MAX_SVG_MB * 1024 * 1024)
      return faultAt(name, fileFault('file.tooLarge', { mb: MAX_SVG_MB }));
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

// A browser obeys a byte-order mark before the served charset, so these read correctly too.
const MARKED: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

const DECODED_AT_ONCE = 64 * 1024;

/** The first words of a text, if the bytes are one. */
function* startOfText(bytes: Buffer): Steps<string | undefined> {
  const decoder = new TextDecoder(MARKED[bytes.toString('hex', 0, 2)] ?? 'utf-8', { fatal: true });
  let start = '';
  try {
    for (let at = 0; at < bytes.length; at += DECODED_AT_ONCE) {
      const end = at + DECODED_AT_ONCE;
      const piece = decoder.decode(bytes.subarray(at, end), { stream: end < bytes.length });
      if (piece.includes('\0')) return undefined;
      if (start.length < DECODED_AT_ONCE) start = (start + piece).trimStart();
      yield 0;
    }
  } catch {
    return undefined;
  }
  return start;
}

const text: Check = async (bytes, name) => {
  const start = await inTurns(startOfText(bytes));
  if (start === undefined) return contentFault('upload.notUtf8', { name });
  return /^<(!doctype\s+html|html|head|body|script)\b/i.test(start)
    ? contentFault('upload.webPage', { name })
    : undefined;
};

/** A published file is never parsed here, so only its depth takes memory. */
const ANY_JSON = { ...limitedTo(Infinity), containers: Infinity, depth: 1000 };

const json: Check = async (bytes, name) => {
  if (!isUtf8(bytes)) return contentFault('upload.notUtf8', { name });
  const start = bytes.toString('hex', 0, 3) === 'efbbbf' ? 3 : 0;
  try {
    // The grammar is all ASCII, so the rest need not be decoded.
    await inTurns(walkJson(bytes.toString('latin1', start), ANY_JSON));
    return undefined;
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const cause = fileFault('file.atLine', { line: error.line, cause: error.fault });
    return contentFault('upload.notJson', { name, cause });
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
