import { Type } from 'typebox';
import { asText } from '../../../core/values';
import { MAX_PAGE_SIZE, MAX_REASON_LENGTH } from '../../../core/wire';
import { flagFault } from '../../../domain/chat-flags/faults';
import { CHAT_FLAGS, CHAT_PHRASES, FLAG_OUTCOMES } from '../../../domain/chat-flags/wire';
import { ERASED } from '../../../domain/players/wire';
import type { Work } from '../../context';
import { insertRows, writeMeta } from '../../db/database';
import { defineOperation } from '../../engine/operation';
import { creating, planChanges } from '../../engine/plan';
import { idOf } from '../../http/queries';
import { Refusal } from '../../refusal';
import { cutoffOf } from '../../store/activity';
import { closedInputOf } from '../../store/input';
import { findByTexts } from '../../store/query';
import { erasedAmong, isNotHeld } from '../erasure/store';
import { BEGIN, CURSOR, cursorIn, RAISE, type Found } from './following';
import { shippedPhrases } from './phrases';
import { announceFlags, flagsOf, FLAGS_TABLE, PAGE, withFlags } from './store';

/** Once in the life of the data, so that the phrases that staff remove stay removed. */
const begin = defineOperation<string, { upTo: number }>({
  name: BEGIN,
  action: 'create',
  access: 'server',
  async plan(read, { upTo }) {
    if ((await cursorIn(read.db)) !== undefined) return {};
    const [resource, shipped] = [read.context.catalog.get(CHAT_PHRASES), await shippedPhrases()];
    const texts = shipped.map(({ phrase }) => phrase);
    const stored = await findByTexts(read, resource, 'phrase', texts);
    const intents = shipped.filter(({ phrase }) => !stored(phrase)).map(creating);
    return {
      changes: await planChanges(read, resource, intents),
      write: ({ db }) => writeMeta(db, CURSOR, `${upTo}`),
    };
  },
});

const REMOVED_AT_A_TIME = 500;

/** Closed flags follow their messages. An open one still calls someone. */
async function removeOld(work: Work) {
  const cutoff = cutoffOf(work.context, 'chat');
  if (!cutoff) return;
  const old = flagsOf(work)
    .select('id')
    .where('at', '<', cutoff)
    .where(isNotHeld('chat_flags'))
    .where('closedAt', 'is not', null)
    .orderBy('at')
    .limit(REMOVED_AT_A_TIME);
  await withFlags(work.db).deleteFrom('chat_flags').where('id', 'in', old).execute();
}

/** Flags are their own record, and make no audit entry. */
const raise = defineOperation<string, { found: Found[]; upTo: number }>({
  name: RAISE,
  action: 'create',
  access: 'server',
  async plan(read, { found, upTo }) {
    // Under the audit's lock, so what another instance has stored is known here.
    const cursor = (await cursorIn(read.db)) ?? 0;
    if (upTo <= cursor) return {};
    const opened = { state: 'open', raisedAt: Date.parse(read.now) };
    const isErased = await erasedAmong(
      read.context,
      found.map(({ at }) => at),
    );
    const rows = found
      .filter(({ id }) => id > cursor)
      .map((flag) => ({ ...flag, ...opened, ...(isErased(flag, flag.at) && { phrase: ERASED }) }));
    return {
      async write(work) {
        await insertRows(work.db, FLAGS_TABLE.name, rows);
        await writeMeta(work.db, CURSOR, `${upTo}`);
        await removeOld(work);
        announceFlags(work, rows);
      },
    };
  },
});

const close = defineOperation({
  name: `${CHAT_FLAGS}.close`,
  action: 'close-flag',
  access: { pages: [PAGE] },
  http: `POST /${CHAT_FLAGS}/:id/close`,
  describe: {
    tags: ['Chat'],
    summary: 'Close a flag, and say what came of it',
    description: 'It answers the ids in `closed`, or 409 if the flag is closed already.',
  },
  input: closedInputOf({
    outcome: Type.Enum([...FLAG_OUTCOMES], { type: 'string' }),
    note: Type.Optional(Type.String({ maxLength: MAX_REASON_LENGTH })),
    also: Type.Optional(
      Type.Array(Type.Integer(), {
        maxItems: MAX_PAGE_SIZE,
        description: "The same player's further flags. Those that are closed stay as they are.",
      }),
    ),
  }),
  neverHeld: true,
  onlyNow: true,
  async plan(read, { id: given, outcome, note, also }) {
    const id = idOf(given);
    const ids = [id, ...(also ?? [])];
    const rows = await flagsOf(read).selectAll().where('id', 'in', ids).orderBy('id').execute();
    const flag = rows.find((row) => row.id === id);
    if (!flag) throw new Refusal(404, flagFault('flag.missing', { id: given.slice(0, 20) }));
    if (flag.state === 'closed')
      throw new Refusal(409, flagFault('flag.closed', { user: asText(flag.closedBy) }));
    const missing = ids.find((each) => !rows.some((row) => row.id === each));
    if (missing !== undefined) throw new Refusal(404, flagFault('flag.missing', { id: missing }));
    const { tableId, operatorId, playerId } = flag;
    const other = rows.find((row) => row.playerId !== playerId || row.operatorId !== operatorId);
    if (other) throw new Refusal(400, flagFault('flag.otherPlayer', { id: other.id }));

    const open = rows.filter(({ state }) => state === 'open');
    const [flags, kinds] = [open.map((row) => row.id), [...new Set(open.map(({ kind }) => kind))]];
    const values = {
      state: 'closed',
      outcome,
      note: note ?? null,
      closedBy: read.actor.username,
      closedAt: Date.parse(read.now),
    } as const;
    const details = { flags, kinds, outcome, note, tableId, operatorId, playerId };
    return {
      event: { resource: CHAT_FLAGS, key: `${id}`, details },
      async write(work) {
        const flagged = withFlags(work.db).updateTable('chat_flags').where('id', 'in', flags);
        await flagged.set(values).execute();
        announceFlags(work, open);
      },
      // An answer is kept for its idempotency key, so it has none of the player's words.
      answer: () => ({ id, state: values.state, outcome, closed: flags }),
    };
  },
});

export default [begin, raise, close];
