import { inEnglish } from '../../../../core/faults/fault';
import { utcOf } from '../../../../core/loose';
import { objectIn } from '../../../../core/json';
import { asText, isObject, valueAt, type Values } from '../../../../core/values';
import { MAX_UPLOAD_BYTES } from '../../../../core/wire';
import type { Folder, PublishedFile } from '../../../../domain/published/folders';
import { directoryProblem, fileNameProblem } from '../../../../domain/published/names';
import { readFolders } from '../../../../domain/published/readFolders';
import { blobOf } from '../../../outbound/fileStorage';
import { callOutside } from '../../../outbound/http';
import { contentProblem } from '../../../uploads/checkContent';
import { ELSEWHERE, hasPictures, PICTURE_PATH, placesIn } from '../../../uploads/pictures';
import { finding, notBrought, quoted } from '../findings';
import { recordList, type Adapt, type Pull, type RecordList } from '../lists';
import { asFailure, retrying, SourceError } from './client';
import { markUnread } from './collect';

const TIMEOUT_MS = 10 * 60_000;

const filesIn = (folders: Folder[]): PublishedFile[] =>
  folders.flatMap(({ files, subFolders }) => [...files, ...filesIn(subFolders)]);

const withoutScheme = (address: string) => address.replace(/^https?:/i, '');

/** A link's path under the CDN. Nothing is ever fetched from another host that a record names. */
function pathUnder(cdn: string, link: string): string | undefined {
  if (!ELSEWHERE.test(link)) return link.replace(/^\/+|\?.*/gs, '');
  const [own, base] = [withoutScheme(link), `${withoutScheme(cdn)}/`];
  if (!own.startsWith(base)) return undefined;
  const rest = own.slice(base.length).replace(/^\/+|[?#].*/gs, '');
  return (
    new URLSearchParams(`path=${rest.replace(/[+&]/g, encodeURIComponent)}`).get('path') ?? rest
  );
}

/** The places of a record's pictures, also where the JSON that holds one came as text. */
function picturesIn({ resource }: RecordList, raw: Values) {
  const nested = Object.entries(raw).map(([name, value]) => [name, objectIn(value) ?? value]);
  const record = Object.fromEntries(nested) as Values;
  return placesIn(resource, record).flatMap((place) => {
    const link = valueAt(record, place);
    return typeof link === 'string' && link !== '' ? { place, link } : [];
  });
}

/** Gives the content if it is fit to be served, and otherwise why it is not. */
async function download(pull: Pull, cdn: string, path: string): Promise<Buffer | string> {
  const [, directory = '', name = ''] = /^(?:(.*)\/)?(.*)$/s.exec(path) ?? [];
  const misnamed = directoryProblem(directory) ?? fileNameProblem(name);
  if (misnamed) return inEnglish(misnamed);
  const address = [cdn, ...path.split('/').map(encodeURIComponent)].join('/');
  const bytes = await retrying(pull, () =>
    callOutside(address, { timeoutMs: TIMEOUT_MS, maxBytes: MAX_UPLOAD_BYTES }),
  ).catch(asFailure);
  if (bytes instanceof SourceError) return bytes.message;
  const problem = await contentProblem(name, bytes);
  if (problem) return inEnglish(problem);
  const named = PICTURE_PATH.exec(path)?.[1];
  return named && named !== blobOf(bytes)
    ? 'Its content is not the one that its name stands for'
    : bytes;
}

/** The console shows no picture from another host, and the old CDN will go. */
function pointingHere(list: RecordList, cdn: string, fetched: Set<string>): Adapt {
  return (raw, say) => {
    const record = { ...raw };
    for (const { place, link } of picturesIn(list, raw).filter((each) =>
      ELSEWHERE.test(each.link),
    )) {
      const [path = '', [name = '', key]] = [pathUnder(cdn, link), place.split('.')];
      if (!fetched.has(path)) continue;
      record[name] = key ? { ...objectIn(record[name]), [key]: path } : path;
      say(
        finding('converted', `The address ${quoted(link)} is now the path of its copy here`, place),
      );
    }
    return record;
  };
}

/** The published files, and the pictures that records name. Their content is stored as it is read. */
export async function readFiles(pull: Pull, lists: RecordList[]): Promise<RecordList[]> {
  const [list, { cdn }] = [recordList(pull, 'files', { sameBy: ['path'] }), pull];
  const { staged } = list;
  const reply = await pull.source.json('/files').catch(asFailure);
  const folders = reply instanceof SourceError ? undefined : readFolders(reply);
  const links = new Map<string, Values>();
  const pictured = lists.filter(({ resource }) => hasPictures(resource));
  for (const each of pictured) {
    for (const { raw } of each.staged.all())
      for (const { link } of picturesIn(each, raw)) links.set(link, { unlisted: true });
  }
  const pictures = links.size;
  for (const { path, date } of filesIn(folders ?? [])) links.set(path, { date: utcOf(date) });
  if (!cdn) {
    const counts = `The source lists ${filesIn(folders ?? []).length} files, and its records name ${pictures} pictures`;
    staged.note(finding('note', `Not asked for. ${counts}. --cdn URL fetches them`));
    return [];
  }
  if (!folders)
    markUnread(list, reply instanceof SourceError ? reply.message : 'The answer has no folders');

  const [wanted, fetched] = [new Map<string, Values>(), new Set<string>()];
  for (const [link, known] of links) {
    const path = pathUnder(cdn, link);
    if (path === undefined)
      staged.note({ ...finding('note', 'It lies outside --cdn, and stays there'), source: link });
    else if (!wanted.has(path) || !known.unlisted) wanted.set(path, known);
  }
  const failed = new Set<string>();
  for (const [path, known] of wanted) {
    const bytes = await download(pull, cdn, path);
    pull.teller.progress('Fetching files', fetched.size + failed.size + 1, wanted.size);
    if (typeof bytes === 'string') {
      failed.add(path);
      staged.note({ ...notBrought(bytes), source: path }, true);
      continue;
    }
    fetched.add(path);
    if (!pull.dryRun) await pull.context.storage.put(bytes);
    // Such a path is served from its content alone, and has no record.
    if (!PICTURE_PATH.test(path))
      staged.add(path, { ...known, path, blob: blobOf(bytes), size: bytes.length });
  }
  staged.count += failed.size;
  list.covers = (path) => !failed.has(path);
  list.adapters.push(async (world) => {
    const stored = new Map((await world.recordsOf('files')).map((file) => [file.path, file]));
    return (raw) => {
      const own = stored.get(raw.path);
      const isSame = isObject(own) && own.blob === raw.blob;
      return { ...raw, date: asText(raw.date) || (isSame ? own.date : new Date().toISOString()) };
    };
  });
  for (const each of pictured) each.adapters.push(() => pointingHere(each, cdn, fetched));
  return [list];
}
