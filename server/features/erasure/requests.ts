import { sql } from 'kysely';
import { isObject } from '../../../core/values';
import type { Eraser } from '../../../domain/players/eraser';
import type { Work } from '../../context';
import { pagesById } from '../../store/pages';
import { PREVIEW, readPart, requestsIn, tables, writePart } from '../change-requests/store';
import { blankPlace, inEncrypted, inJson, namesInJson } from './records';
import { isPrivate } from './trail';

/** Only these can hold something of a player in their input or their preview. */
const MAY_HOLD = /-grants$|^(?:admin-chat|chat-blocks|players|campaigns)$/;

const namesPlayer = (eraser: Eraser, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  ((isObject(value) && eraser.isAbout(value)) ||
    Object.values(value).some((each) => namesPlayer(eraser, each)));

/** One that is still to run goes stale if its input changes, as with any other change under it. */
export async function blankRequests(work: Work, eraser: Eraser, writes: boolean) {
  const { context, db } = work;
  const [inRecord, names] = [inJson(eraser.inRecord), namesInJson(eraser)];
  const all = requestsIn(db).select(['id', 'resource', 'action']);
  /** The requests that are about the player, with whether their reason goes whole. */
  const about = new Map<string, boolean>();
  const changed = new Set<number>();

  async function blankParts(id: number, turn: (json: string) => string) {
    const stored = tables(db).selectFrom('change_request_parts').select('name').distinct();
    const parts = stored.where('requestId', '=', id).where('name', 'in', ['call', PREVIEW]);
    let isAbout = false;
    for (const { name } of await parts.execute()) {
      const json = String(await readPart(context, id, name));
      const next = turn(json);
      isAbout ||= next !== json || namesPlayer(eraser, JSON.parse(json));
      if (next !== json) changed.add(id);
      if (next === json || !writes) continue;
      await tables(db)
        .deleteFrom('change_request_parts')
        .where((eb) => eb.and({ requestId: id, name }))
        .execute();
      await writePart(work, id, name, Buffer.from(next));
    }
    return isAbout;
  }

  for await (const page of pagesById(all)) {
    for (const request of page.filter(({ resource }) => MAY_HOLD.test(resource))) {
      const turn = request.resource === 'admin-chat' ? names : inRecord;
      if (!(await blankParts(request.id, turn))) continue;
      about.set(`${request.id}`, isPrivate(request));
      const reason = isPrivate(request) ? eraser.drop : eraser.inText;
      const columns = {
        reason,
        steps: names,
        cause: names,
        outline: inEncrypted(context.secretKey, turn),
      };
      const where = sql<boolean>`id = ${request.id}`;
      if (await blankPlace(work, { table: 'change_requests', where, columns }, writes))
        changed.add(request.id);
    }
  }
  const reason = (text: string) => (eraser.tellsOf(text) ? eraser.inText(text) : text);
  const columns = { reason, steps: inRecord };
  const others = await blankPlace(work, { table: 'change_requests', columns }, writes);
  return { about, count: Math.max(changed.size, others) };
}
