import { createHmac } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Role } from '../../../core/access';
import { RECEIVER_SECRET } from '../../../simulator/receiver';
import { withRights } from '../../testing/access';
import { ok, refusal, refusedAt } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { aProxy } from '../../testing/records';
import { startServer } from '../../testing/startServer';
import { onPostgres } from '../../testing/temporaryData';
import { activeAlarms } from '../../testing/watch';
import { tend, watchOf } from '../alarms/tending';
import { remind } from './telling';
import { PATH, startChannels } from './testing/startChannels';

const channels = await startChannels();
const { server, env, far, smtp, receiver, aChannel, add } = channels;
const { raise, clear, arrived, failed, queued, lastTry } = channels;
const { admin, context } = server;
const other = onPostgres ? await startServer({ env: { ...env, ...server.data } }) : server;

const typesOf = (calls) => calls.map(({ body }) => body.type);
const sendTest = ({ id }, client = admin) => client.post(`/alarm-channels/${id}/test`);

async function expectNowhere(secret: string) {
  const tables = ['sys_outbox', 'sys_meta', 'sys_audit_items', 'alarms', 'channel_tries'];
  const stored = await Promise.all(tables.map(server.rows));
  const audit = await ok(admin.get('/audit?limit=1'));
  const items = await ok(admin.get(`/audit/${audit.items[0].id}/items`));
  expect(JSON.stringify([stored, items, server.logs, other.logs])).not.toContain(secret);
}

describe('saving', () => {
  it.each([
    [{ address: 'http://hooks.example/a' }, 'address', 'is not https'],
    [{ address: 'https://127.0.0.1/a' }, 'address', 'not a public address'],
    [{ address: 'https://localhost/a' }, 'address', 'not a public address'],
    [{ address: 'https://me:pw@hooks.example/a' }, 'address', 'without a user name'],
    [{ address: 'a@example.com' }, 'address', 'must be an https://'],
    [{ type: 'mail' }, 'address', 'e-mail addresses'],
    [{ type: 'mail', address: 'a@example.com,'.repeat(21) }, 'address', 'up to 20'],
    [{ signingSecret: 'short' }, 'signingSecret', 'whsec_'],
    [{ alarms: false }, 'alarms', 'or both'],
  ])('refuses what could not work (%#)', async (fields, field, text) => {
    const answer = await admin.post('/alarm-channels', aChannel(fields));
    expect(answer).toMatchObject(refusedAt(field, text));
  });

  it('is for Admins, and never gives a kept address another use', async () => {
    const channel = await add();
    const path = `/alarm-channels/${channel.id}`;
    const editor = await withRights(server, ['*:view', '*:edit']);
    expect(await ok(editor.get(path))).toMatchObject({
      address: '(hidden)',
      signingSecret: '(hidden)',
    });
    expect((await editor.put(path, { enabled: false })).status).toBe(403);
    expect((await sendTest(channel, editor)).status).toBe(403);
    expect(await admin.put(path, { type: 'slack' })).toMatchObject(refusedAt('type'));
  });
});

describe('a test', () => {
  it("is taken by each of the simulator's services, unless it is signed with another key", async () => {
    const testing = (type, fields = {}) =>
      add({ type, address: `${receiver.url()}/${type}`, ...fields }).then(sendTest);
    expect(await testing('webhook')).toMatchObject(
      refusal(502, 'answered 401. Check the address and the signing secret'),
    );
    await ok(testing('webhook', { signingSecret: RECEIVER_SECRET }));
    for (const type of ['slack', 'teams']) await ok(testing(type));
    const services = receiver.details().messages.map(({ service }) => service);
    expect(services).toEqual(['webhook', 'slack', 'teams']);
  });

  it('says why it failed, without the address even if the other side repeats it', async () => {
    const channel = await add({ type: 'teams' });
    far.answer = [404, { message: `No route ${PATH}` }];
    const answer = await sendTest(channel);
    expect(answer).toMatchObject(refusal(502, 'answered 404. Check the address'));
    expect(JSON.stringify(answer.body)).not.toMatch(/very-secret|also-secret|signing/);
    await expectNowhere('very-secret');
  });

  it('reaches each mailbox, and names none that is refused', async () => {
    const mailing = (address) => add({ type: 'mail', address }).then(sendTest);
    await ok(mailing('a@example.com; b@example.com'));
    expect((await smtp.next()).to).toMatchObject(
      ['a', 'b'].map((name) => ({ address: `${name}@example.com` })),
    );
    expect(await mailing('a@example.com, gone@example.com')).toMatchObject(
      refusal(502, 'refused 1 of'),
    );
    expect(await mailing('gone@example.com')).toMatchObject(refusal(502, 'could not be sent'));
    await expectNowhere('gone@');
  });

  it('does not pass for delivered without a mail server', async () => {
    const channel = await add({ type: 'mail', address: 'a@example.com' });
    await ok(sendTest(channel));
    const lastTry = async () =>
      (await ok(server.admin.get(`/alarm-channels/${channel.id}`))).lastTry;
    expect(await lastTry()).toMatchObject({ delivered: true });
    const { smtpUrl } = context.settings;
    onTestFinished(() => void Object.assign(context.settings, { smtpUrl }));
    context.settings.smtpUrl = undefined;
    expect(await lastTry()).toMatchObject({
      delivered: false,
      message: expect.stringContaining('only saved'),
    });
  });
});

describe('an alarm', () => {
  it('goes, signed, to the enabled channels of its kind, and so does what follows', async () => {
    const { signingSecret } = await add({ kinds: ['stuck'] });
    for (const fields of [{ kinds: ['harm'] }, { enabled: false }]) await add(fields);
    await add({ alarms: false, approvals: true });
    const alarm = await raise();
    const [{ path, headers, raw, body }, ...others] = await arrived();
    expect([path, others]).toEqual([PATH, []]);
    expect(body).toMatchObject({
      type: 'alarm.raised',
      data: { id: alarm.id, kind: 'stuck', tableId: 7, state: 'open', message: 'Riga is stuck' },
    });
    expect(body.data.link).toBe(`${context.publicUrl()}/alarms`);
    const signature = createHmac('sha256', Buffer.from(signingSecret.slice(6), 'base64'))
      .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${raw}`)
      .digest('base64');
    expect(headers['webhook-signature']).toBe(`v1,${signature}`);
    await clear(alarm);
    expect(typesOf(await arrived())).toEqual(['alarm.cleared']);
  });

  it('reaches a later channel, and is repeated once at a time until acknowledged', async () => {
    const alarm = await raise();
    await add({ repeatMinutes: 2 });
    async function after(seconds) {
      letPass({ seconds });
      await Promise.all([remind(context), remind(other.context)]);
      return typesOf(await arrived());
    }
    expect(await after(0)).toEqual(['alarm.raised']);
    expect(await after(119)).toEqual([]);
    expect(await after(1)).toEqual(['alarm.reminder']);
    await ok(admin.post(`/alarms/${alarm.id}/acknowledge`, { note: 'On my way' }));
    expect(await after(300)).toEqual(['alarm.acknowledged']);
  });

  it('is tried again under its id, and never after its end', async () => {
    const channel = await add();
    far.answer = [429, '', { 'retry-after': '30' }];
    const alarm = await raise();
    await failed(channel);
    await expectNowhere('very-secret');
    const [first] = far.calls.splice(0);
    letPass({ seconds: 2 });
    const waits = async () => (await queued())[0].dueAt - Date.now();
    await expect.poll(waits, { timeout: 5000 }).toBeGreaterThan(20_000);

    far.answer = [503, ''];
    letPass({ seconds: 30 });
    await expect.poll(queued, { timeout: 5000 }).toMatchObject([{ attempts: 2, state: 'pending' }]);
    expect(far.calls.splice(0)).toMatchObject([
      { raw: first.raw, headers: { 'webhook-id': first.headers['webhook-id'] } },
    ]);

    far.answer = 'ok';
    await clear(alarm);
    letPass({ seconds: 30 });
    expect(typesOf(await arrived())).toEqual(['alarm.cleared']);
    expect(await lastTry(channel)).toMatchObject({ delivered: true });
  });

  it('is dropped from the queue of a channel that is disabled or removed', async () => {
    const [one, two] = [await add(), await add()];
    far.answer = [503, '', { 'retry-after': '600' }];
    await raise();
    await Promise.all([failed(one), failed(two)]);
    await ok(admin.put(`/alarm-channels/${one.id}`, { enabled: false }));
    expect(await queued()).toMatchObject([{ lane: `channel ${two.id}` }]);
    await ok(admin.delete(`/alarm-channels/${two.id}`));
    expect(await queued()).toEqual([]);
  });
});

it('tells only the others of a channel that fails, until a test gets through', async () => {
  const broken = await add({ name: 'Pager' });
  await add({ address: `${far.url}/other`, kinds: ['channel'] });
  far.answer = ({ path }) => (path === PATH ? [410, { message: PATH }] : 'ok');
  await clear(await raise());
  await arrived();
  async function after(seconds) {
    letPass({ seconds });
    await tend(context, watchOf('channel'));
    return activeAlarms(admin);
  }
  expect(await after(50)).toEqual([]);
  expect(await after(10)).toMatchObject([{ message: expect.stringMatching(/Pager.*410/) }]);
  expect(await arrived()).toMatchObject([{ path: '/other' }]);
  await expectNowhere('very-secret');
  far.answer = 'ok';
  await ok(sendTest(broken));
  await after(0);
  expect(await after(10)).toEqual([]);
  await arrived();
});

it('tells of an approval request and its end, without any value of its records', async () => {
  await add({ alarms: false, approvals: true });
  await add();
  const colleague = await server.as(Role.Admin);
  const proxy = aProxy({ source: 'wss://private.example' });
  const { request } = (await admin.post('/proxies?propose=true', proxy)).body;
  await ok(colleague.post(`/change-requests/${request.id}/approve`, {}));
  const calls = await arrived();
  expect(typesOf(calls).toSorted()).toEqual(['request.applied', 'request.proposed']);
  expect(calls[0].body.data).toMatchObject({ id: request.id, author: 'admin' });
  expect(JSON.stringify(calls)).not.toContain('private');
});
