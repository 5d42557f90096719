import type { FastifyInstance } from 'fastify';
import type { Alerts } from '../../../core/account';
import { asText } from '../../../core/values';
import type { Context } from '../../context';
import type { Db } from '../../db/database';
import { auditedTransaction } from '../../engine/audit/chain';
import { actorOf, readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { keyOf, writeAccess } from '../../http/resourceRoutes';
import { recordAccountEvent } from '../../identity/accountEvents';
import { forgetAttempts } from '../../identity/attempts';
import { endSessionsOf } from '../../identity/sessions';
import { removeTotp } from '../../identity/totp';
import { endMailAlert, readMailAlert } from '../../outbound/mail';
import { findByKeys, getRecord } from '../../store/query';

export function addAdminRoutes(api: FastifyInstance, context: Context): void {
  const users = context.catalog.get('users');
  const route = (summary: string) => ({
    ...pageRoutes(users.title, [])(summary),
    config: { access: writeAccess(users) },
  });

  function add(action: string, summary: string, act: (db: Db, userId: number) => Promise<unknown>) {
    api.post(`/users/:id/${action}`, route(summary), (request) =>
      auditedTransaction(context.database, async (db) => {
        const actor = actorOf(request);
        const userId = Number(
          (await getRecord({ context, db, actor }, users, keyOf(users, request))).id,
        );
        await act(db, userId);
        await recordAccountEvent(db, request, { actor, action, userId });
        return { message: 'Success' };
      }),
    );
  }

  add('end-sign-ins', "End all of a user's sign-ins", (db, userId) => endSessionsOf(db, userId));
  add(
    'reset-authenticator',
    "Remove a user's authenticator, and end their sign-ins",
    async (db, userId) => {
      await removeTotp(db, userId);
      await forgetAttempts(db, 'code', userId);
      await endSessionsOf(db, userId);
    },
  );
  add('dismiss-alert', "Close the alert about a user's failed sign-ins", async (db, userId) => {
    await db.deleteFrom('sys_alerts').where('userId', '=', userId).execute();
    await db
      .updateTable('sys_credentials')
      .set({ failures: 0 })
      .where('userId', '=', userId)
      .execute();
  });

  api.get(
    '/sign-in-alerts',
    route('List the users whose sign-ins failed three times in a row, and mail that failed'),
    async (request): Promise<Alerts> => {
      const work = readingAs(context, request);
      const alerts = await work.db
        .selectFrom('sys_alerts')
        .selectAll()
        .orderBy('at', 'desc')
        .execute();
      const names = await findByKeys(
        work,
        users,
        alerts.map(({ userId }) => userId),
        ['id', 'username'],
      );
      return {
        items: alerts.map((alert) => ({
          ...alert,
          username: asText(names.get(alert.userId)?.username),
        })),
        mail: await readMailAlert(work.db),
      };
    },
  );

  api.post('/mail-alert/dismiss', route('Close the alert about mail that failed'), (request) =>
    auditedTransaction(context.database, async (db) => {
      const details = { mail: (await readMailAlert(db))?.cause ?? null };
      await endMailAlert(db);
      await recordAccountEvent(db, request, {
        actor: actorOf(request),
        action: 'dismiss-alert',
        details,
      });
      return { message: 'Success' };
    }),
  );
}
