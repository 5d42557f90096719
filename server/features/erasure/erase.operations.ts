import { setTimeout } from 'node:timers/promises';
import type { AuditItem } from '../../../core/audit/wire';
import { CHAT_HINT } from '../../../domain/live/wire';
import { eraserOf, type Eraser } from '../../../domain/players/eraser';
import { erasureFault } from '../../../domain/players/erasureFaults';
import { PLAYERS_PAGE, type ErasureCounts } from '../../../domain/players/wire';
import { type Work } from '../../context';
import { announce } from '../../engine/announce';
import { blankEntry } from '../../engine/audit/blanking';
import { ERASURE } from '../../engine/audit/verify';
import { defineOperation } from '../../engine/operation';
import { queryOf } from '../../http/body';
import { fieldError, Refusal } from '../../refusal';
import { removeShares } from '../preferences/store';
import { blankPlace, keptCalls, placesOf } from './records';
import { blankRequests } from './requests';
import { savedAbout, sharesAbout } from './savedFilters';
import { erasuresIn, holdOf, presentErasure, privacyOf, tables } from './store';
import { FINISH, sweep, type Todo } from './sweep';
import { tracesOf, type Traces } from './traces';
import { blanksInAudit } from './trail';
import { about, needStored, subjectIn, PLAYERS, tags } from './subject';

/** Blanks all but chat, logs and preferences, or only counts. */
async function blankRecords(work: Work, eraser: Eraser, traces: Traces, accounts?: AuditItem[]) {
  const [{ context }, writes] = [work, Boolean(accounts)];
  const found = { grants: 0, flags: 0, notes: 0 };
  for (const [name, places] of Object.entries(placesOf(eraser)))
    for (const place of places)
      found[name as keyof typeof found] += await blankPlace(work, place, writes);
  const shares = await sharesAbout(work.db, eraser);
  if (writes) await removeShares(work.db, shares);
  found.notes += shares.length + (await savedAbout(context.database.reader, eraser)).length;
  const requests = await blankRequests(work, eraser, writes);
  const said = new Set(traces.mentions.values());
  const blanks = await blanksInAudit(work, eraser, { said, requests: requests.about });
  if (accounts) {
    for (const [id, own] of blanks)
      accounts.push(...[(await blankEntry(work, id, own)) ?? []].flat());
    for (const place of keptCalls(eraser, context.secretKey)) await blankPlace(work, place, true);
  }
  const { messages, logs, mentions } = traces;
  const counts = { messages, mentions: mentions.size, logs, ...found };
  return { ...counts, requests: requests.count, auditEntries: blanks.size } satisfies ErasureCounts;
}

const NO_REASON = () => fieldError({ reason: erasureFault('erasure.needsReason') });
/** Longer than this, the caller is told that it goes on. */
const WAIT_MS = 20_000;

const erase = defineOperation({
  name: ERASURE,
  action: 'erase',
  http: `POST ${PLAYERS_PAGE}/:operatorId/:playerId/erase`,
  access: { pages: [PLAYERS_PAGE], verbs: ['remove'] },
  describe: {
    tags,
    summary: "Blank a player's names, words and personal details for good. It needs X-Reason",
    description:
      'A dry run gives the `counts` of what would be blanked. 409 while the player is on ' +
      'hold. If chat and logs take over 20 seconds, it answers 202 with `isFinished: ' +
      'false`.',
  },
  isLong: true,
  // A request is rehearsed without its reason, and would fail only once it was approved.
  fromRequest(request) {
    if (!request.headers['x-reason'] && queryOf(request).input.dryRun !== 'true') throw NO_REASON();
    return {};
  },
  async prepare(read, input) {
    const player = subjectIn(read, input);
    const traces = await tracesOf(read, player);
    if (traces.stored === 0) await needStored(read, player);
    return traces;
  },
  async plan(read, input, traces) {
    const [{ context, actor, now }, player] = [read, subjectIn(read, input)];
    const held = await holdOf(read.db, player);
    if (held) throw new Refusal(409, erasureFault('erasure.onHold', { user: held.heldBy }));
    if (!read.dryRun && !read.reason) throw NO_REASON();
    // A preview does not outlast another erasure of the player.
    read.reliedOn.push((await privacyOf(read, player)).erasedAt);
    const eraser = eraserOf(player, traces.names, context.settings.personalKeys);
    // These are filled as it writes. So a preview stands for the player, whatever they have said since.
    const [details, items] = [{}, [] as AuditItem[]];
    const { event, weigh } = about(player, details);
    let answer: object | undefined;
    return {
      event: { ...event, items },
      weigh,
      censor: eraser.inText,
      notes: read.dryRun ? { counts: await blankRecords(read, eraser, traces) } : undefined,
      write: (work) =>
        context.database.overwriting(work.db, async () => {
          const counts = await blankRecords(work, eraser, traces, items);
          const todo: Todo = { names: eraser.names, mentions: [...traces.mentions.keys()] };
          const row = {
            ...player,
            id: work.entryId,
            erasedBy: actor.username,
            erasedAt: now,
            upTo: Math.max(Date.parse(now), traces.lastAt),
            todo: JSON.stringify(todo),
            isFinished: 0,
          };
          await tables(work.db).insertInto('player_erasures').values(row).execute();
          Object.assign(details, counts);
          answer = { ...presentErasure(row), counts };
        }),
      answer: () => answer,
    };
  },
  async afterwards({ context }, answer) {
    const [sweeping, { id }] = [sweep(context), answer as { id: number }];
    context.inBackground(sweeping);
    await Promise.race([Promise.allSettled([sweeping]), setTimeout(WAIT_MS, null, { ref: false })]);
    const row = erasuresIn(context.database.reader).selectAll().where('id', '=', id);
    return { ...(answer as object), ...presentErasure(await row.executeTakeFirstOrThrow()) };
  },
  statusOf: (answer) => ((answer as { isFinished?: boolean }).isFinished === false ? 202 : 200),
});

const finish = defineOperation<string, { id: number }>({
  name: FINISH,
  action: 'erase',
  access: 'server',
  plan: (_, { id }) => ({
    async write(work) {
      const own = erasuresIn(work.db).select('operatorId').where('id', '=', id);
      const operator = [(await own.executeTakeFirstOrThrow()).operatorId];
      const row = tables(work.db).updateTable('player_erasures').where('id', '=', id);
      await work.context.database.overwriting(work.db, () =>
        row.set({ todo: null, isFinished: 1 }).execute(),
      );
      for (const name of [PLAYERS, CHAT_HINT]) announce(work, name, [{ many: true, operator }]);
    },
  }),
});

export default [erase, finish];
