import type { FastifyRequest } from 'fastify';
import { Type, type Static } from 'typebox';
import { Count, hmac, isSameSecret, Money, Refusal, Text } from '../http';
import { createProvider, hasGame, isoOf, type ProviderParts } from './provider';

const Time = Type.String({ pattern: '^\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d$' });

const Forfeit = Type.Object({ playerId: Text, txId: Text, operator: Text, license: Text });
const Add = Type.Object({
  ...Forfeit.properties,
  type: Type.Enum(['regular', 'variable']),
  currency: Text,
  gameId: Text,
  startDate: Time,
  endDate: Time,
  stake: Money,
  count: Type.Optional(Count),
  value: Type.Optional(Money),
});

function checkTerms({ type, gameId, count, value }: Static<typeof Add>) {
  if (!hasGame('wazdan', gameId)) throw new Refusal(`Unknown game ${gameId}`);
  if (type === 'regular' && (!count || value)) throw new Refusal('Regular spins take a count');
  if (type === 'variable' && (!value || count)) throw new Refusal('Variable spins take a value');
}

/** Every add grants, also with a `txId` that it has seen. */
export function createWazdan({ desk, findOperator }: ProviderParts) {
  const { system, post } = createProvider((reply, { message }) =>
    reply.code(200).send({ error: message }),
  );

  async function signer(body: Static<typeof Forfeit>, { headers, signedBody }: FastifyRequest) {
    const operator = await findOperator(
      ({ wazdanSettings: own }) =>
        own?.code === body.operator &&
        own.license === body.license &&
        !!own.secret &&
        isSameSecret(headers.signature, hmac(own.secret, signedBody)),
    );
    if (!operator) throw new Refusal('Invalid signature');
    return operator.id;
  }

  post('/add/', Add, async (body, request, reply) => {
    const operatorId = await signer(body, request);
    const { txId: reference, playerId, gameId, currency, count, stake, value } = body;
    return desk.serve(reply, (grant) => {
      checkTerms(body);
      const spins = { games: [gameId], currency, count, stake, value };
      const period = { start: isoOf(body.startDate), end: isoOf(body.endDate) };
      grant({ operatorId, reference, playerId, ...spins, ...period });
      return {};
    });
  });

  post('/forfeit/', Forfeit, async (body, request, reply) => {
    const operatorId = await signer(body, request);
    return desk.serve(reply, () => {
      const grants = desk.find(operatorId, body.txId);
      desk.cancel(grants.filter(({ playerId }) => playerId === body.playerId));
      return {};
    });
  });
  return system;
}
