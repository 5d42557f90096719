import { constants, existsSync } from 'node:fs';
import { access } from 'node:fs/promises';
import path from 'node:path';
import { inEnglish } from '../../core/faults/fault';
import { asText } from '../../core/values';
import { catalog } from '../../resources/catalog';
import { untyped, type Db } from '../db/database';
import { storedColumns } from '../db/renamedFields';
import { diskOf, GB, levelOf, outlookNow, type Outlook } from '../features/overview/storage';
import { faultOf, inGb } from '../features/overview/watch';
import { filesFolder, openStorage, storageTrouble } from '../outbound/openStorage';
import { tableOf } from '../store/storage';
import { PICTURE_PATH } from '../uploads/pictures';
import { whyNotOpened } from '../whyNotOpened';
import { fault, fine, NO_DATABASE, warning, type Check, type Finding } from './finding';

const nearestExisting = (place: string): string =>
  existsSync(place) ? place : nearestExisting(path.dirname(place));

/** Throws what writing or making it would. */
export async function needWritable(place: string): Promise<void> {
  const existing = nearestExisting(place);
  // With the slash, a file in place of a folder fails too.
  await access(existing === place ? place : existing + path.sep, constants.R_OK | constants.W_OK);
}

/** The newest blob of each column that names some. */
async function namedBlobs(db: Db): Promise<string[]> {
  const pictures = catalog.resources.flatMap((resource) =>
    resource.fields.flatMap(({ name, upload }) => (upload ? `${tableOf(resource)}.${name}` : [])),
  );
  const [stored, blobs] = [await storedColumns(db), [] as string[]];
  for (const fullName of ['files.blob', ...pictures].filter((each) => stored.has(each))) {
    const [table = '', column = ''] = fullName.split('.');
    const rows = untyped(db).selectFrom(table).select(column).where(column, 'is not', null);
    const value = asText((await rows.orderBy('id', 'desc').limit(1).execute())[0]?.[column]);
    const blob = table === 'files' ? value : PICTURE_PATH.exec(value)?.[1];
    if (blob) blobs.push(blob);
  }
  return blobs;
}

export const checkFiles: Check = async ({ settings, data }) => {
  const place = settings.s3?.url ?? filesFolder(settings);
  const trouble = await storageTrouble(settings);
  if (trouble) return fault(trouble.line);
  try {
    if (!settings.s3) await needWritable(place + path.sep);
  } catch (error) {
    return fault(`Cannot keep uploads in ${place}: ${whyNotOpened(error)}`);
  }
  const blobs = data ? await namedBlobs(data.db) : [];
  for (const blob of blobs) {
    const content = await openStorage(settings).read(blob);
    if (!content) {
      return fault(
        `The records name an upload that ${place} lacks: ${blob}`,
        'Check PITBOSS_DATA_DIR and PITBOSS_S3_URL, or copy the files from a backup',
      );
    }
    content.stream.destroy();
  }
  const can = settings.s3 ? 'can be listed, and writing was not tried' : 'can take uploads';
  return fine(`${place} ${can}`, ...(blobs[0] ? ['The newest uploads are there'] : []));
};

function judge(outlook: Outlook, place: string): Finding {
  const { used, free } = outlook;
  const level = levelOf(outlook, () => false);
  const isFull = level === 'urgent' && Number(free) < GB;
  if (level) return (isFull ? fault : warning)(inEnglish(faultOf(outlook)));
  if (free !== null) return fine(`${inGb(free)} GB are free ${place}`);
  return warning(
    `The database holds ${inGb(used)} GB, and Pitboss cannot see PostgreSQL's disk`,
    'To be warned before it is full, set PITBOSS_DATABASE_ROOM_GB to the space that it has',
  );
}

export const checkDisk: Check = async ({ settings, data, isUnreadable }) => {
  const { databaseUrl, dataDir, s3 } = settings;
  const findings: Finding[] = [];
  if (data) findings.push(judge(await outlookNow(settings, data.db), 'for the database'));
  else if (isUnreadable && databaseUrl) findings.push(NO_DATABASE);
  // On SQLite that was the folder's disk already.
  if (data && (!databaseUrl || s3)) return findings;
  const disk = { ...(await diskOf(nearestExisting(dataDir))), perDay: 0, daysLeft: null };
  return [...findings, judge(disk, `for ${dataDir}`)];
};
