import { isWritten, type ImportPlanner } from '../../../../domain/currencies/importRows';
import { readCurrencyFile, refuseIfTooLarge } from '../../../../domain/currencies/readCurrencyFile';
import { decodeText } from '../../../../core/files/decodeText';
import type { Resource } from '../../../../core/resource';
import { asText, isObject } from '../../../../core/values';
import { hasCapability } from '../../../api/capabilities';
import { request, type RequestOptions } from '../../../api/http';
import { fetchAll } from '../../../api/wireLists';
import type { Entity } from '../../../crud/entity';
import { typedRecord } from '../../../crud/form/formValues';

export function sendFile({ wire }: Resource, file: File, options: RequestOptions) {
  const body = new FormData();
  body.append('file', file);
  return request(`${wire.path}/import`, { ...options, method: 'POST', body });
}

/** What the file would do to the list as it is now. With `digest`, the server does just that. */
export async function previewFile(entity: Entity, planner: ImportPlanner, file: File) {
  const { resource } = entity;
  refuseIfTooLarge(file.size);
  const { entries } = readCurrencyFile(decodeText(new Uint8Array(await file.arrayBuffer())));
  const [validate, records] = await Promise.all([entity.loadValidator(), fetchAll(resource, {})]);
  const stored = records.map((record) => typedRecord(resource.fields, record));
  const isBundled = hasCapability('currency-import');
  const rows = planner({ resource, validate, stored, ignoresDates: !isBundled }, entries);

  const isSound = rows.some(isWritten) && !rows.some(({ outcome }) => outcome === 'rejected');
  if (!isSound || !isBundled) return { rows, isSound };
  const dryRun = await sendFile(resource, file, { query: { dryRun: true } });
  return { rows, isSound, digest: isObject(dryRun) ? asText(dryRun.digest) : undefined };
}
