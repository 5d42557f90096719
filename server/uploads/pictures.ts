import { unescape } from 'node:querystring';
import type { Faults } from '../../core/faults/fault';
import { isShown } from '../../core/fields';
import type { Image } from '../../core/images';
import { readInput } from '../../core/input';
import type { Resource } from '../../core/resource';
import { valueAt, type Values } from '../../core/values';
import { contentFault } from '../../domain/faults';
import type { Body, Work } from '../context';
import { blobOf } from '../outbound/fileStorage';
import { fieldError } from '../refusal';
import { findByKeys } from '../store/query';
import { findPublished } from './lookup';

/** A record's picture is addressed by its content, and is in no listing. */
export const PICTURE_PATH = /^pictures\/([\da-f]{64})\.(?:png|jpg|gif|bmp|svg)$/;

export const picturePath = (bytes: Uint8Array, { type }: Image) =>
  `pictures/${blobOf(bytes)}.${type}`;

/** Nothing can be known of another site's files. */
export const ELSEWHERE = /^(https?:)?\/\//i;

export const hasPictures = ({ pictures, fields }: Resource) =>
  pictures !== undefined || fields.some(({ upload }) => upload);

/** Where a record holds the paths of pictures. */
export const placesIn = ({ fields, pictures }: Resource, record: Values): string[] => [
  ...fields
    .filter((field) => field.upload && isShown(field, record))
    .flatMap(({ name, upload }) => (upload?.into ? [name, upload.into] : [name])),
  ...(pictures?.(record) ?? []),
];

async function exists(work: Work, link: string, uploaded: Uint8Array[]): Promise<boolean> {
  const path = link.replace(/^\/+/, '');
  const bare = path.replace(/[?#].*/s, '');
  const blob = PICTURE_PATH.exec(bare)?.[1];
  if (blob) {
    if (uploaded.some((bytes) => blobOf(bytes) === blob)) return true;
    const content = await work.context.storage.read(blob);
    content?.stream.destroy();
    return content !== undefined;
  }
  // PostgreSQL cannot be asked for NUL.
  const spellings = [path, unescape(bare)].filter((spelling) => !spelling.includes('\0'));
  for (const spelling of spellings) if (await findPublished(work, spelling)) return true;
  return false;
}

/**
 * Refuses a picture's path that is new to the record and names no file. It asks the file storage,
 * which is an outside system, so it comes before the write's transaction.
 */
export async function refuseMissingPictures(
  work: Work,
  resource: Resource,
  { body, blobs }: { body: Body; blobs: Uint8Array[] },
  key?: unknown,
): Promise<void> {
  if (!hasPictures(resource)) return;
  const given = readInput(resource.fields, body.input, body.encoding).values;
  const stored = (await findByKeys(work, resource, key === undefined ? [] : [key])).get(key) ?? {};
  const places = placesIn(resource, { ...stored, ...given });
  const kept = places.map((place) => valueAt(stored, place));
  const problems: Faults = {};
  for (const place of places) {
    const path = valueAt(given, place);
    if (typeof path !== 'string' || !path || kept.includes(path) || ELSEWHERE.test(path)) continue;
    if (await exists(work, path, blobs)) continue;
    const [name = ''] = place.split('.');
    // What is wrong inside a JSON value is reported on the field that holds it.
    const isJson = resource.fields.some((field) => field.name === name && field.kind === 'json');
    problems[isJson ? name : place] = contentFault('upload.noPicture', {
      path: path.slice(0, 200),
    });
  }
  if (Object.keys(problems).length > 0) throw fieldError(problems);
}
