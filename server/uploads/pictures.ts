import type { Image } from '../../core/images';
import { blobOf } from '../outbound/fileStorage';

/** A record's picture is addressed by its content, and is in no listing. */
export const PICTURE_PATH = /^pictures\/([\da-f]{64})\.(?:png|jpg|gif|bmp|svg)$/;

export const picturePath = (bytes: Uint8Array, { type }: Image) =>
  `pictures/${blobOf(bytes)}.${type}`;
