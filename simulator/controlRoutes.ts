import type { FastifyInstance } from 'fastify';
import { Type, type TProperties } from 'typebox';
import { OUTAGES, SYSTEMS, type Controls, type SimulatorState, type SystemName } from './controls';
import type { Engine } from './engine/engine';
import { isBlocked, PLAYERS } from './engine/players';
import { statusOf } from './engine/rounds';
import { findTable } from './engine/routes';
import { Refusal, type System } from './http/system';

export type Systems = Record<SystemName, System & { details?: () => object }>;

function stateOf({ link, floor, mirror, chat, wallet }: Engine, systems: Systems): SimulatorState {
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
        },
      ]),
    ),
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
  control(
    'tick',
    { seconds: Type.Optional(Type.Integer({ minimum: 0, maximum: 3600 })) },
    ({ seconds }) => engine.tick(seconds).then(state),
  );
  control(
    'outage',
    { system: Type.Enum(SYSTEMS), mode: Type.Enum(OUTAGES) },
    async ({ system, mode }) => {
      systems[system].setOutage(mode);
      return state();
    },
  );
  control('round', { tableId: Type.Integer() }, async ({ tableId }) => {
    const table = await findTable(engine, tableId);
    return engine.exchange(() => engine.rounds.playNow(table));
  });
  control(
    'speak',
    { uid: Type.String(), message: Type.Optional(Type.String({ minLength: 1, maxLength: 4000 })) },
    async ({ uid, message }) => {
      const player = PLAYERS.find((each) => each.uid === uid);
      if (!player) throw new Refusal(`There is no player ${uid}`, 404);
      return { spoke: await engine.exchange(() => engine.chat.speak(player, message)) };
    },
  );
}
