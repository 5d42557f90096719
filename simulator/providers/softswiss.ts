import { isDeepStrictEqual } from 'node:util';
import type { FastifyRequest } from 'fastify';
import { Type, type Static } from 'typebox';
import { Count, hmac, isSameSecret, Refusal, Text } from '../http';
import { createProvider, hasGame, type ProviderParts } from './provider';

const CODES = { currency: 154, signature: 403, game: 405, invalid: 610, expired: 611, cancel: 620 };
const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

class CodedRefusal extends Refusal {
  constructor(
    readonly kind: keyof typeof CODES,
    message: string,
  ) {
    super(message);
  }
}

const Cancel = Type.Object({ casino_id: Text, issue_id: Text });
const Issue = Type.Object({
  ...Cancel.properties,
  currency: Text,
  games: Type.Array(Text, { minItems: 1 }),
  freespins_quantity: Count,
  bet_level: Count,
  valid_until: Type.String({ format: 'date-time', pattern: 'Z$' }),
  user: Type.Object(
    { id: Text, firstname: Text, lastname: Text, nickname: Text, city: Text },
    { additionalProperties: false },
  ),
});

function checkTerms({ currency, games, valid_until }: Static<typeof Issue>) {
  const stranger = games.find((game) => !hasGame('softswiss', game));
  const monthAhead = new Date();
  monthAhead.setUTCMonth(monthAhead.getUTCMonth() + 1);
  if (!CURRENCIES.has(currency))
    throw new CodedRefusal('currency', `Currency ${currency} is not allowed`);
  if (stranger) throw new CodedRefusal('game', `Game ${stranger} is not available`);
  if (new Date(valid_until) <= new Date())
    throw new CodedRefusal('expired', 'The issue has expired');
  if (new Date(valid_until) > monthAhead) throw new Refusal('valid_until is over a month ahead');
}

/** An `issue_id` is granted once, however often it comes. */
export function createSoftSwiss({ desk, findOperator }: ProviderParts) {
  const { system, post } = createProvider((reply, refusal) => {
    const otherwise = reply.request.url.endsWith('/cancel') ? 'cancel' : 'invalid';
    const kind = refusal instanceof CodedRefusal ? refusal.kind : otherwise;
    const status = kind === 'signature' ? 403 : 400;
    return reply.code(status).send({ code: CODES[kind], message: refusal.message });
  });

  async function signer(casino: string, { headers, signedBody }: FastifyRequest) {
    const operator = await findOperator(
      ({ ssBrand, ssAuthToken }) =>
        ssBrand === casino &&
        !!ssAuthToken &&
        isSameSecret(headers['x-request-sign'], hmac(ssAuthToken, signedBody)),
    );
    if (!operator) throw new CodedRefusal('signature', 'The request sign does not match');
    return operator.id;
  }

  post('/freespins/issue', Issue, async (body, request, reply) => {
    const operatorId = await signer(body.casino_id, request);
    const terms = {
      operatorId,
      reference: body.issue_id,
      playerId: body.user.id,
      games: body.games,
      currency: body.currency,
      count: body.freespins_quantity,
      betLevel: body.bet_level,
      end: new Date(body.valid_until).toISOString(),
    };
    return desk.serve(reply, (grant) => {
      const [earlier] = desk.find(operatorId, body.issue_id);
      if (!earlier) {
        checkTerms(body);
        grant(terms);
      } else if (!isDeepStrictEqual({ ...earlier, ...terms }, earlier)) {
        throw new Refusal('This issue_id has other terms');
      }
      return {};
    });
  });

  post('/freespins/cancel', Cancel, async (body, request, reply) => {
    const operatorId = await signer(body.casino_id, request);
    return desk.serve(reply, () => {
      desk.cancel(desk.find(operatorId, body.issue_id));
      return {};
    });
  });
  return system;
}
