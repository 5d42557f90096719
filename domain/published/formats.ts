import type { Fault } from '../../core/faults/fault';
import { contentFault } from '../faults';

/** All that is ever taken into storage or served from it. Nothing here is a page or a script. */
export const CONTENT_TYPES = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  bmp: 'image/bmp',
  webp: 'image/webp',
  svg: 'image/svg+xml',
  json: 'application/json; charset=utf-8',
  txt: 'text/plain; charset=utf-8',
  md: 'text/markdown; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  pdf: 'application/pdf',
  mp3: 'audio/mpeg',
  ogg: 'audio/ogg',
  wav: 'audio/wav',
  m4a: 'audio/mp4',
  mp4: 'video/mp4',
  webm: 'video/webm',
  woff: 'font/woff',
  woff2: 'font/woff2',
  ttf: 'font/ttf',
  otf: 'font/otf',
};

export type Format = keyof typeof CONTENT_TYPES;

export const FORMATS = Object.keys(CONTENT_TYPES) as Format[];

/** What a name's extension says the file is, if that is something that can be published. */
export const formatOf = (name: string): Format | undefined =>
  FORMATS.find((format) => name.toLowerCase().endsWith(`.${format}`));

export const unknownFormat = (name: string): Fault =>
  contentFault('upload.unknownFormat', { name, formats: FORMATS });
