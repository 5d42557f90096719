import type { FastifyRequest } from 'fastify';
import { checkImage, type Image } from '../../core/images';
import { faultOf } from '../../core/faults/validation';
import type { Resource } from '../../core/resource';
import { readBody } from '../http/body';
import { blobOf } from '../outbound/fileStorage';
import { fieldError } from '../refusal';
import type { Body } from '../store/input';

/** A record's picture is addressed by its content, and is in no listing. */
export const PICTURE_PATH = /^pictures\/([\da-f]{64})\.(?:png|jpg|gif|bmp|svg)$/;

export const picturePath = (bytes: Uint8Array, { type }: Image) =>
  `pictures/${blobOf(bytes)}.${type}`;

/** A record's body, with each uploaded picture checked and replaced by the path that it will have. */
export async function readRecordBody(
  request: FastifyRequest,
  resource: Resource,
): Promise<{ body: Body; blobs: Uint8Array[] }> {
  const uploads = resource.fields.filter(({ upload }) => upload);
  const { input, encoding, files } = await readBody(request, {
    takesFile: (part) => uploads.some(({ name }) => name === part),
  });
  for (const { part, bytes } of files) {
    const field = uploads.find(({ name }) => name === part);
    const result = checkImage(bytes, field?.upload ?? {});
    if ('code' in result) throw fieldError({ [part]: faultOf({ ...result, path: part, field }) });
    input[part] = picturePath(bytes, result);
  }
  return { body: { input, encoding }, blobs: files.map(({ bytes }) => bytes) };
}
