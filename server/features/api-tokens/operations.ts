import { randomUUID } from 'node:crypto';
import { Type } from 'typebox';
import { isAdmin } from '../../../core/access';
import { Rights } from '../../../core/schema';
import { DAY_MS } from '../../../core/time';
import { fold } from '../../../core/values';
import { sha256 } from '../../digest';
import { defineOperation } from '../../engine/operation';
import { madeUp, timeAhead } from '../../engine/planning';
import { serverFault } from '../../faults';
import { readMoment } from '../../http/queries';
import { findAccount } from '../../identity/accounts';
import { liveTokens, newApiToken } from '../../identity/apiTokens';
import { needKnownPages } from '../../identity/rights';
import { fieldError, Refusal } from '../../refusal';
import { closedInputOf } from '../../store/input';

const USUAL_DAYS = 90;
const MOST_TOKENS = 50;

export const TAG = 'API tokens';

export default [
  defineOperation({
    name: 'api-tokens.create',
    action: 'create-token',
    access: 'in-person',
    http: 'POST /api-tokens',
    describe: {
      tags: [TAG],
      summary: 'Make a token of your own, which is shown only once',
      description:
        'The audit names a token beside its owner, so your tokens must have different names.',
    },
    input: closedInputOf({
      name: Type.String({ maxLength: 60 }),
      rights: Rights({ minItems: 1 }),
      expiresAt: Type.Optional(
        Type.String({
          title: 'Expires',
          description: `A time, or a day's end in UTC. By default, in ${USUAL_DAYS} days.`,
        }),
      ),
    }),
    answersSecret: true,
    async plan(read, { name, rights, ...asked }) {
      const userId = Number(read.actor.id);
      needKnownPages(read.context.catalog, rights);
      const expiresAt = asked.expiresAt
        ? readMoment('expiresAt', asked.expiresAt, 'end')
        : timeAhead(read, USUAL_DAYS * DAY_MS);
      if (expiresAt <= read.now) throw fieldError({ expiresAt: serverFault('token.past') });
      // It runs under the lock that disabling takes too.
      if ((await findAccount(read.context, { id: userId }))?.disabled !== false)
        throw new Refusal(401, serverFault('signIn.needed'));
      const own = await liveTokens(read.db).select('name').where('userId', '=', userId).execute();
      // The audit knows a token by its name.
      if (own.some((other) => fold(other.name) === fold(name)))
        throw fieldError({ name: serverFault('token.nameTaken', { name }) }, 409);
      if (own.length >= MOST_TOKENS)
        throw new Refusal(409, serverFault('token.tooMany', { limit: MOST_TOKENS }));

      const [id, token] = [madeUp(read, randomUUID()), newApiToken()];
      const row = {
        id,
        userId,
        name,
        hash: sha256(token),
        rights: JSON.stringify(rights),
        createdAt: Date.parse(read.now),
        expiresAt: Date.parse(expiresAt),
      };
      return {
        event: {
          resource: 'users',
          key: String(userId),
          details: { tokenId: id, name, rights, expiresAt },
        },
        write: ({ db }) => db.insertInto('sys_api_tokens').values(row).execute(),
        answer: () => ({ id, token }),
      };
    },
  }),

  defineOperation({
    name: 'api-tokens.remove',
    action: 'end-token',
    access: 'in-person',
    http: 'DELETE /api-tokens/:id',
    describe: { tags: [TAG], summary: "End a token of yours or, as an Admin, anyone's" },
    async plan({ db, actor }, input) {
      const id = input.id.replaceAll('\0', ' ');
      const query = db.selectFrom('sys_api_tokens').select(['userId', 'name']).where('id', '=', id);
      const token = await query.executeTakeFirst();
      if (!token || (token.userId !== actor.id && !isAdmin(actor)))
        throw new Refusal(404, serverFault('token.missing'));
      return {
        event: {
          resource: 'users',
          key: String(token.userId),
          details: { tokenId: id, name: token.name },
        },
        write: (work) => work.db.deleteFrom('sys_api_tokens').where('id', '=', id).execute(),
      };
    },
  }),
];
