import { expect } from 'vitest';
import { tend, WATCHES, watchOf } from '../features/alarms/tending';
import { catchUp } from '../features/floor/feature';
import { aggregatorWatcher, floorWatcher } from '../features/floor/watchers';
import { ok } from './client';
import { letPass } from './clock';

/** Asks the game back end and the aggregators once, as the server does every few seconds. */
export async function look({ context }) {
  if (context.settings.aggregatorUrls[0]) await aggregatorWatcher(context).look();
  if (!context.settings.gameUrl) return;
  await floorWatcher(context).look();
  await catchUp(context);
}

/** Looks, and then raises and clears alarms. With `seconds`, so long passes, with a look every ten. */
export async function watch(server, seconds = 0) {
  for (let left = seconds; ; left -= 10) {
    if (left > 0) letPass({ seconds: Math.min(left, 10) });
    await look(server);
    for (const each of WATCHES) await tend(server.context, each);
    if (left <= 10) return;
  }
}

export const activeAlarms = async (client) => (await ok(client.get('/alarms?state=active'))).items;

/** The alarm that is quickest to come by. */
export async function aSignInAlarm({ anonymous, admin, context }, username: string) {
  for (const password of ['a', 'b', 'c'])
    await anonymous.post('/token/get', { username, password });
  await tend(context, watchOf('sign-in'));
  // Its mail to the Admins is on its way.
  await expect
    .poll(() =>
      context.database.reader
        .selectFrom('sys_outbox')
        .select('id')
        .where('lane', '=', 'mail')
        .execute(),
    )
    .toEqual([]);
  return (await ok(admin.get('/alarms?kind=sign-in&state=open'))).items[0];
}

/** Runs one kind's watch, and gives its alarms whose trouble is still there. */
export async function alarmsOf(server, kind: string) {
  await tend(server.context, watchOf(kind));
  const calm = (await server.rows('alarms')).flatMap(({ id, calmSince }) => (calmSince ? id : []));
  const { items } = await ok(server.admin.get(`/alarms?state=active&kind=${kind}`));
  return items.filter(({ id }) => !calm.includes(id));
}
