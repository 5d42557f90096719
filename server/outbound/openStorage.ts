import path from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { Refusal } from '../refusal';
import { StartError, type Settings } from '../settings';
import { diskStorage, type FileStorage } from './fileStorage';
import { s3Storage } from './s3Storage';

export const filesFolder = ({ dataDir }: Settings) => path.join(dataDir, 'files');

export const openStorage = (settings: Settings): FileStorage =>
  settings.s3
    ? s3Storage(settings.s3, settings.outboundTimeoutMs)
    : diskStorage(filesFolder(settings));

/** Why the bucket cannot be listed, if there is one. */
export async function storageTrouble(settings: Settings) {
  try {
    if (settings.s3) await openStorage(settings).list()[Symbol.asyncIterator]().next();
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const line = `${error.message}. Check PITBOSS_S3_URL, its region and its keys.`;
    return { line, isDown: error.status === 503 };
  }
}

/** A bucket that refuses stops the start. One that is down does not: most work needs no file. */
export async function checkStorage(settings: Settings, log: FastifyBaseLogger): Promise<void> {
  const trouble = await storageTrouble(settings);
  if (trouble?.isDown) log.warn(trouble.line);
  else if (trouble) throw new StartError(trouble.line);
}
