import { sql } from 'kysely';
import { hasSecrets, secretNames, withSecrets } from '../../../core/secrets';
import { isKey } from '../../../core/values';
import { secretBlanker } from '../../../domain/evidence/secrets';
import type { Work } from '../../context';
import { itemReader } from '../../engine/audit/sharedValues';
import { forEachPaced } from '../../pace';
import { asSystem } from '../../scope';
import type { Settings } from '../../settings';
import { PAGE_ROWS, pagesOf, readInPages } from '../../store/pages';

function inSettings({ platformKey, gameKey, metricsKey, oidc, s3 }: Settings) {
  return [platformKey, gameKey, metricsKey, oidc?.clientSecret, s3?.secret, s3?.sessionToken];
}

/** The states that a resource's records have had, also of those that were removed. */
async function* statesOf(work: Work, resource: string) {
  const read = itemReader(work);
  const items = work.db
    .selectFrom('sys_audit_items')
    .selectAll()
    .where('resource', '=', resource)
    .where('before', 'is not', null)
    .orderBy(sql`key, "entryId", position`)
    .limit(PAGE_ROWS);
  type Row = Awaited<ReturnType<typeof items.execute>>[number];
  const after = ({ key, entryId, position }: Row) =>
    items.where(
      sql<boolean>`key >= ${key} and (key, "entryId", position) > (${key}, ${entryId}, ${position})`,
    );
  for await (const page of pagesOf<Row>((last) => (last ? after(last) : items).execute()))
    yield (await read(page.map((item) => ({ ...item, after: null })))).map(({ before }) => before);
}

/** Knows every secret that Pitboss holds or has held, whoever it is of. */
export async function storedSecrets({ context, db }: Work) {
  const [work, blanker] = [asSystem(context, db), secretBlanker()];
  const add = (secret: unknown) => isKey(secret) && blanker.add(String(secret));
  inSettings(context.settings).forEach(add);
  for (const resource of context.catalog.resources) {
    const former = context.formerSecrets.get(resource.name) ?? [];
    if (!hasSecrets(resource) && former.length === 0) continue;
    const names = new Set([...secretNames(resource.fields), ...former]);
    const note = (records: unknown[]) =>
      forEachPaced(records, (each) => withSecrets(names, each, add));
    const stored = resource.fields.filter(({ inverseOf, from }) => !inverseOf && !from);
    // In this order, a secret that is replaced meanwhile is found in the audit.
    await note(
      await readInPages(
        work,
        resource.name,
        stored.map(({ name }) => name),
      ),
    );
    for await (const states of statesOf(work, resource.name)) await note(states);
  }
  return blanker;
}
