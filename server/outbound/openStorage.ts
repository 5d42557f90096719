import path from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { Refusal } from '../refusal';
import { StartError, type Settings } from '../settings';
import { diskStorage, type FileStorage } from './fileStorage';
import { s3Storage } from './s3Storage';

export const openStorage = ({ s3, dataDir, outboundTimeoutMs }: Settings): FileStorage =>
  s3 ? s3Storage(s3, outboundTimeoutMs) : diskStorage(path.join(dataDir, 'files'));

/** A bucket that refuses stops the start. One that is down does not: most work needs no file. */
export async function checkStorage(settings: Settings, log: FastifyBaseLogger): Promise<void> {
  if (!settings.s3) return;
  try {
    await openStorage(settings).list()[Symbol.asyncIterator]().next();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const line = `${error.message}. Check PITBOSS_S3_URL, its region and its keys.`;
    if (error.status !== 503) throw new StartError(line);
    log.warn(line);
  }
}
