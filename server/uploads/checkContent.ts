import { holdsScript, isCutShort, readImage, type ImageType } from '../../core/images';
import { formatOf, unknownFormat, type Format } from '../../domain/published/formats';
import { messageOf } from '../../core/values';

/** Gives the rest of a sentence about the file, if its bytes are not what its name says. */
type Check = (bytes: Buffer) => string | undefined;

const image =
  (type: ImageType): Check =>
  (bytes) => {
    if (type === 'svg' && holdsScript(bytes)) return 'holds a script';
    const found = readImage(bytes);
    if (!found) return `is not a ${type.toUpperCase()} image`;
    if (found.type !== type)
      return `is a ${found.type.toUpperCase()} image, so it must end in .${found.type}`;
    return isCutShort(bytes, found) ? 'is cut short' : undefined;
  };

const startsLike =
  (signature: RegExp, kind: string): Check =>
  (bytes) =>
    signature.test(bytes.toString('latin1', 0, 16)) ? undefined : `is not ${kind}`;

function decoded(bytes: Buffer, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

const NOT_UTF8 = 'is not UTF-8 text. Save it as UTF-8';

// A browser obeys a byte-order mark before the served charset, so these read correctly too.
const MARKED: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

const text: Check = (bytes) => {
  const content = decoded(bytes, MARKED[bytes.toString('hex', 0, 2)] ?? 'utf-8');
  if (content === undefined || content.includes('\0')) return NOT_UTF8;
  return /^<(!doctype\s+html|html|head|body|script)\b/i.test(content.trimStart())
    ? 'is a web page'
    : undefined;
};

const json: Check = (bytes) => {
  const content = decoded(bytes, 'utf-8');
  if (content === undefined) return NOT_UTF8;
  try {
    JSON.parse(content);
    return undefined;
  } catch (error) {
    return `is not valid JSON: ${messageOf(error)}`;
  }
};

const font = startsLike(/^(\0.\0\0|true|OTTO)/s, 'a TrueType or OpenType font');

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
  pdf: startsLike(/^%PDF-/, 'a PDF document'),
  mp3: startsLike(/^(ID3|\xFF[\xE2-\xFD])/, 'an MP3 sound'),
  ogg: startsLike(/^OggS/, 'an Ogg sound'),
  wav: startsLike(/^RIFF.{4}WAVE/s, 'a WAV sound'),
  m4a: startsLike(/^.{4}ftyp/s, 'an M4A sound'),
  mp4: startsLike(/^.{4}ftyp/s, 'an MP4 video'),
  webm: startsLike(/^.E\xDF\xA3/s, 'a WebM video'),
  woff: startsLike(/^wOFF/, 'a WOFF font'),
  woff2: startsLike(/^wOF2/, 'a WOFF2 font'),
  ttf: font,
  otf: font,
};

/** Why these bytes cannot be published under this name, if that is so. */
export function contentProblem(name: string, bytes: Buffer): string | undefined {
  const format = formatOf(name);
  if (!format) return unknownFormat(name);
  const cause = bytes.length === 0 ? 'is empty' : CHECKS[format](bytes);
  return cause && `"${name}" ${cause}`;
}
