import { Type } from 'typebox';
import { DETAILS } from '../../../core/audit/wire';
import { asText, isObject, type Values } from '../../../core/values';
import type { Planning, Work } from '../../context';
import type { Db } from '../../db/database';
import { defineEffect, ONLY_ONCE, SETS_STATE, type Sender } from '../../engine/effect';
import { defineOperation, type Opposite } from '../../engine/operation';
import { planChanges, trusted, updating } from '../../engine/plan';
import { pageOperations } from '../../http/openapi';
import { keyOf } from '../../http/resourceRoutes';
import { callCommand, explainCommand, needGame, type GameCommand } from '../../outbound/game';
import { getRecord } from '../../store/disclosure';
import { inputOf } from '../../store/input';
import { noteConfirmed } from '../floor/current';
import { floorWatcher } from '../floor/watchers';

const onPage = pageOperations('Tables', ['/tables', '/table-operations']);
const tablesIn = ({ context }: Work) => context.catalog.get('tables');

export const toGame = (name: GameCommand) => ({
  name,
  send: ({ context }: Work, payload: Values, sender: Sender) =>
    callCommand(context.settings, name, { ...sender, ...payload }),
  explain: explainCommand,
});

/** Whatever came of it, the floor is looked at again. */
const toTable = (name: GameCommand) => ({
  ...toGame(name),
  async send(work: Work, payload: Values, sender: Sender) {
    await toGame(name).send(work, payload, sender).finally(floorWatcher(work.context).lookSoon);
    if (name === 'open' || name === 'close')
      noteConfirmed(work.context, asText(payload.tableId), name === 'close');
  },
});

/** All the commands of a table share its lane, and so go out in the order in which they were given. */
async function planCommand(read: Planning, kind: GameCommand, input: object, more: Values = {}) {
  const tables = tablesIn(read);
  const { tableId } = await getRecord(read, tables, keyOf(tables, input));
  const details = { tableId, ...more };
  return {
    effects: [{ kind, lane: `table ${asText(tableId)}`, payload: details }],
    event: { resource: tables.name, key: asText(tableId), details },
  };
}

const planFlag = (read: Planning, tableId: unknown, closed: boolean) =>
  planChanges(read, tablesIn(read), [trusted(updating(tableId, { closed }))]);

const REOPEN: Opposite = {
  name: 'tables.open',
  keysIn: ({ tableId }) => [asText(tableId)],
  inputFor: (tableId) => ({ tableId }),
};

function switching(action: 'open' | 'close', summary: string) {
  const closed = action === 'close';
  const effect = defineEffect<Values>({
    ...toTable(action),
    ...SETS_STATE,
    confirmed: async (read, { tableId }) => ({ changes: await planFlag(read, tableId, closed) }),
  });
  return defineOperation({
    ...onPage(summary),
    name: `tables.${action}`,
    action,
    http: `PUT /tables/:tableId/${action}Hand`,
    covers: ['tables'],
    effects: [effect],
    isCommand: true,
    ...(closed && { neverHeld: true, opposite: REOPEN }),
    async plan(read, input) {
      const { effects, event } = await planCommand(read, action, input);
      const { tableId } = event.details;
      // While a bulk change holds the audit, the flag is stored only after the answer.
      const answer = async (work: Work) => ({
        ...(await getRecord(work, tablesIn(work), tableId)),
        closed,
      });
      if (read.context.settings.gameUrl) return { effects, event, answer };
      // Without a game back end, the stored flag is all there is to set.
      const changes = await planFlag(read, tableId, closed);
      return {
        changes,
        answer,
        event: changes[0] ? undefined : { ...event, details: { tableId, confirmed: true } },
      };
    },
  });
}

const passingOn = (action: GameCommand, summary: string) => ({
  ...onPage(summary),
  name: `tables.${action}`,
  action,
  http: `POST /tables/${action}/:tableId`,
  effects: [defineEffect<Values>({ ...toTable(action), ...ONLY_ONCE })],
  isCommand: true as const,
  neverHeld: true as const,
  async plan(read: Planning, input: { roundId?: string }) {
    const round = input.roundId ? { roundId: input.roundId } : {};
    const plan = await planCommand(read, action, input, round);
    needGame(read.context.settings);
    return plan;
  },
});

/** The last order to open or close the table, if it got no confirmation or could not be stored. */
export async function unconfirmedOrder(db: Db, tableId: number) {
  const order = await db
    .selectFrom('sys_audit_entries as entry')
    .innerJoin('sys_audit_items as item', 'item.entryId', 'entry.id')
    .select(['entry.id', 'action', 'item.resource', 'after'])
    .where('entry.resource', '=', 'tables')
    .where('entry.key', '=', String(tableId))
    .where('action', 'in', ['open', 'close'])
    .orderBy('entry.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const details: unknown = order?.resource === DETAILS && JSON.parse(order.after ?? 'null');
  return isObject(details) && details.error !== undefined ? order : undefined;
}

export default [
  switching('open', 'Open a table'),
  switching('close', 'Close a table'),
  defineOperation({
    ...passingOn('cancel-round', "Cancel a table's running round"),
    input: inputOf({
      roundId: Type.Optional(
        Type.String({
          maxLength: 200,
          description: 'From the statuses. No other round is canceled.',
        }),
      ),
    }),
  }),
  defineOperation<string, object>(passingOn('logout-croupier', "Log a table's croupier out")),

  // Stores `closed` once a status shows that an unconfirmed order was carried out after all. Otherwise
  // a game back end that reloads its tables would take that order back.
  defineOperation<string, { tableId: number; action: string }>({
    name: 'tables.catch-up',
    action: 'update',
    access: 'server',
    async plan(read, { tableId, action }) {
      const order = await unconfirmedOrder(read.db, tableId);
      if (order?.action !== action) return {};
      const changes = await planFlag(read, tableId, action === 'close');
      return { changes, action, reason: `Entry ${order.id} was carried out after all` };
    },
  }),
];
