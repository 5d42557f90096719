import type { Fault } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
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

const MAX_NAME_LENGTH = 150;
const MAX_DIRECTORY_LENGTH = 250;
const MAX_DEPTH = 8;

/** Why a file or folder cannot have this name on every disk and in every address, if that is so. */
function causeAgainst(name: string): Fault | undefined {
  if (name === '') return contentFault('path.emptyPart');
  if (/[/\\:*?"<>|]/.test(name)) return contentFault('path.signs', { signs: '/ \\ : * ? " < > |' });
  if (/[\p{Control}\p{Bidi_Control}\p{Surrogate}]/u.test(name)) return contentFault('path.control');
  if (/^[.\s]|[.\s]$/.test(name)) return contentFault('path.edges');
  return name.length > MAX_NAME_LENGTH
    ? fileFault('cell.tooLong', { limit: MAX_NAME_LENGTH })
    : undefined;
}

export function fileNameProblem(name: string): Fault | undefined {
  const cause = causeAgainst(name);
  return cause && contentFault('path.badName', { name, cause });
}

export const tidyDirectory = (typed: string): string => typed.trim().replace(/^\/|\/$/g, '');

/** A directory is folder names joined by slashes. Blank means the type's own folder. */
export function directoryProblem(directory: string): Fault | undefined {
  if (directory === '') return undefined;
  const names = directory.split('/');
  if (directory.length > MAX_DIRECTORY_LENGTH || names.length > MAX_DEPTH) {
    return contentFault('path.tooDeep', { limit: MAX_DIRECTORY_LENGTH, levels: MAX_DEPTH });
  }
  const cause = names.map(causeAgainst).find(Boolean);
  return cause && contentFault('path.badDirectory', { name: directory, cause });
}
