import type { FastifyInstance } from 'fastify';
import { Type, type TProperties } from 'typebox';
import {
  FAULTS,
  GRANTORS,
  OUTAGES,
  SYSTEMS,
  TABLE_TROUBLES,
  type Controls,
  type SimulatorState,
  type SystemName,
} from './controls';
import type { Engine } from './engine/engine';
import { statusOf } from './engine/floor';
import { isBlocked, PLAYERS } from './engine/players';
import { requireTable } from './engine/routes';
import { Refusal, type System } from './http';

const GRANTS_IN_STATE = 100;

export type Systems = Record<SystemName, System & { details?: () => object }>;

function stateOf(engine: Engine, systems: Systems): SimulatorState {
  const { link, floor, mirror, chat, wallet, casinos, desks } = engine;
  return {
    ...link(),
    systems: Object.fromEntries(
      Object.entries(systems).map(([name, { url, outage, details }]) => [
        name,
        { url: url(), outage: outage(), ...details?.() },
      ]),
    ),
    tables: Object.fromEntries(
      floor.all().map((table) => [
        table.tableId,
        {
          status: statusOf(table),
          dealer: floor.dealerName(table),
          roundId: table.round?.id ?? null,
          rounds: table.rounds,
          cancelled: table.cancelled,
          trouble: table.trouble ?? 'none',
        },
      ]),
    ),
    operators: casinos.state(),
    players: PLAYERS.map((player) => ({
      uid: player.uid,
      name: player.name,
      operatorId: player.operatorId,
      tableId: player.tableId,
      messages: chat.countOf(player),
      blocked: isBlocked(mirror, player),
    })),
    chatCommands: chat.commands,
    transactions: wallet.recent,
    ledgers: Object.fromEntries(
      Object.entries(desks).map(([name, desk]) => {
        const all = desk.all();
        const grants = all.slice(-GRANTS_IN_STATE);
        return [name, { fault: desk.fault(), total: all.length, grants }];
      }),
    ),
  };
}

/** For tests and demos. These are no part of the interface between Pitboss and an engine. */
export function addControlRoutes(app: FastifyInstance, engine: Engine, systems: Systems) {
  const state = () => stateOf(engine, systems);
  const control = <Name extends keyof Controls>(
    name: Name,
    fields: TProperties,
    answer: (body: Controls[Name]['body']) => Promise<Controls[Name]['answer']>,
  ) =>
    app.post(`/control/${name}`, { schema: { body: Type.Object(fields) } }, ({ body }) =>
      answer(body as Controls[Name]['body']),
    );

  app.get('/control/state', state);
  const seconds = Type.Optional(Type.Integer({ minimum: 0, maximum: 3600 }));
  control('tick', { seconds }, (body) => engine.tick(body.seconds).then(state));
  const grantor = Type.Enum(GRANTORS);
  const positive = Type.Optional(Type.Integer({ minimum: 1 }));
  control('outage', { system: Type.Enum(SYSTEMS), mode: Type.Enum(OUTAGES) }, async (body) => {
    systems[body.system].setOutage(body.mode);
    return state();
  });
  const troubled = { tableId: Type.Optional(Type.Integer()), trouble: Type.Enum(TABLE_TROUBLES) };
  control('table', troubled, async ({ tableId, trouble }) => {
    const tables =
      tableId === undefined ? engine.floor.all() : [await requireTable(engine, tableId)];
    for (const table of tables) engine.rounds.setTrouble(table, trouble);
    return state();
  });
  control('fault', { grantor, mode: Type.Enum(FAULTS), every: positive }, async (body) => {
    engine.desks[body.grantor].setFault(body.mode, body.every);
    return state();
  });
  control('ledger', { grantor }, async (body) => engine.desks[body.grantor].all());
  control('play', { reference: Type.String(), spins: positive }, async ({ reference, spins }) => ({
    played: await engine.play(reference, spins),
  }));
  control('round', { tableId: Type.Integer() }, async ({ tableId }) => {
    const table = await requireTable(engine, tableId);
    return engine.exchange(() => engine.rounds.playNow(table));
  });
  const message = Type.Optional(Type.String({ minLength: 1, maxLength: 4000 }));
  control('speak', { uid: Type.String(), message }, async (body) => {
    const player = PLAYERS.find(({ uid }) => uid === body.uid);
    if (!player) throw new Refusal(`There is no player ${body.uid}`, 404);
    return { spoke: await engine.exchange(() => engine.chat.speak(player, body.message)) };
  });
}
