import { describe, expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { HIDDEN } from '../../../core/audit/wire';
import { SERVER } from '../../context';
import { withRights } from '../../testing/access';
import { newestEntry } from '../../testing/audit';
import { ok, refusal, refusedAt } from '../../testing/client';
import { addOperator } from '../../testing/records';
import { HELD, IN_AN_HOUR, requestsOn, stored } from '../change-requests/testing/requests';
import { startGrants } from '../grants/testing/startGrants';
import { asPublished, END_DUE_OVERLAP } from './secrets';

const live = await startGrants();
const { server, admin, provider, operatorId, aWazdan, aRow, anIssue, newest } = live;
const requests = requestsOn(server);
const colleague = await server.as(Role.Admin);

const WHY = { 'x-reason': 'Unpaid' };
const suspend = (id, query = '', client = admin) =>
  client.post(`/operators/${id}/suspend${query}`, {}, WHY);
const resume = (id) => admin.post(`/operators/${id}/resume`);
const rotate = (id, overlapHours, query = '', client = admin) =>
  client.post(`/operators/${id}/rotate-secret${query}`, { overlapHours });
const read = (id) => ok(admin.get(`/operators/${id}`));
const lastChange = () => newestEntry(admin, 'reveal');
const undo = ({ id }) => admin.post(`/audit/${id}/undo`);

const platform = (path) => ok(live.platform(path));
const published = async (id, kind = 'operators') =>
  (await platform(`/${kind}`)).items.find((each) => each.id === id);

let made = 0;
const anOperator = () => addOperator(admin, `Casino ${++made}`);

describe('a suspension', () => {
  test('needs a reason, and reaches the platform, selects and the back operator', async () => {
    const { id } = await anOperator();
    expect((await published(id)).suspended).toBe(false);
    for (const query of ['', `?runAt=${IN_AN_HOUR}`])
      expect(await admin.post(`/operators/${id}/suspend${query}`)).toMatchObject(
        refusal(400, 'X-Reason'),
      );
    expect(await ok(suspend(id))).toMatchObject({ id, suspended: true });
    expect(await lastChange()).toMatchObject({ action: 'suspend', reason: 'Unpaid' });
    expect((await published(id)).suspended).toBe(true);
    const { items } = await ok(admin.get('/operators?view=select'));
    expect(items.filter((each) => each.suspended).map((each) => each.id)).toEqual([id]);
    expect((await ok(admin.get(`/engine-operators/${id}`))).suspended).toBe(true);
    await ok(resume(id));
    expect((await published(id)).suspended).toBe(false);
    expect((await suspend(999)).status).toBe(404);
  });

  test('ends at its revertAt', async () => {
    const { id } = await anOperator();
    const request = await stored(suspend(id, `?revertAt=${IN_AN_HOUR}`));
    expect((await read(id)).suspended).toBe(true);
    await requests.revert(request);
    expect((await read(id)).suspended).toBe(false);
  });

  test('is never held, but every way back is', async () => {
    const [{ id }, other] = [await anOperator(), await anOperator()];
    await requests.rule('/operators');
    await ok(suspend(id));
    expect(await undo(await lastChange())).toMatchObject(HELD);
    expect(await resume(id)).toMatchObject(HELD);
    expect(await suspend(other.id, `?revertAt=${IN_AN_HOUR}`)).toMatchObject(HELD);
    const request = await stored(suspend(other.id, `?revertAt=${IN_AN_HOUR}&propose=true`));
    await ok(requests.step(colleague, request, 'approve'));
    expect((await read(other.id)).suspended).toBe(true);
    await requests.revert(request);
    expect((await read(other.id)).suspended).toBe(false);
  });

  test('lets no grant through, and still lets one be canceled', async () => {
    const other = await anOperator();
    await ok(admin.post('/softswiss/freespins/add', anIssue()));
    provider.answer = 'drop';
    await admin.post('/wazdan-freespins/add', aWazdan());
    const unknown = await newest('/wazdan-freespins');
    provider.answer = () => ({});
    const later = await stored(admin.post(`/wazdan-freespins/add?runAt=${IN_AN_HOUR}`, aWazdan()));
    await ok(suspend(operatorId));
    const [sent, refused] = [provider.calls.length, refusal(409, 'Spinning is suspended')];

    expect(await admin.post('/wazdan-freespins/add', aWazdan())).toMatchObject(refused);
    expect(await admin.post('/tomhorn-freespins/import', [aRow(1)])).toMatchObject(refused);
    expect(await admin.post(`/grants/${unknown.id}/settle`, { as: 'resend' })).toMatchObject(
      refused,
    );
    expect((await requests.until(later, 'stale')).cause.message).toContain('is suspended');
    const chips = { amount: 1, gameId: 1, uid: 'a', expiresAt: 9, currency: 'EUR' };
    const rows = [live.secret, other.secret].map((token) => ({ ...chips, token }));
    expect(await ok(admin.post('/upload-free-chips/import', rows))).toMatchObject({
      counts: { delivered: 1 },
      errors: [{ id: 1, message: expect.stringContaining('Spinning is suspended') }],
    });
    expect(provider.calls).toHaveLength(sent);

    await ok(admin.post('/softswiss/freespins/cancel', await newest('/softswiss/freespins')));
    await ok(resume(operatorId));
  });

  test('keeps a pending grant waiting until the operator is resumed', async () => {
    provider.answer = [429, {}];
    await admin.post('/softswiss/freespins/add', anIssue());
    await ok(suspend(operatorId));
    const grant = () => newest('/softswiss/freespins');
    await expect.poll(grant).toMatchObject({
      delivery: 'pending',
      reason: 'It waits until Spinning is resumed',
    });
    provider.answer = () => ({});
    await ok(resume(operatorId));
    await expect.poll(grant, { timeout: 8000 }).toMatchObject({ delivery: 'delivered' });
  });
});

describe('a rotation', () => {
  test('gives both secrets until the overlap ends, and that end reaches the feed once', async () => {
    const { id, secret: old } = await anOperator();
    const { cursor } = await platform('/state');
    const { secret } = await ok(rotate(id, 1 / 3600));
    expect(secret).not.toBe(old);
    expect(await published(id)).toMatchObject({ secret, previousSecret: old });
    expect((await published(id, 'back-operators')).secret).toBe(secret);

    await expect.poll(lastChange, { timeout: 5000 }).toMatchObject({ action: 'end-overlap' });
    await server.context.submit(SERVER, END_DUE_OVERLAP, { id });
    const { changes } = await platform(`/changes?cursor=${cursor}`);
    expect(changes.filter(({ kind }) => kind === 'operators')).toMatchObject([
      { record: { secret, version: 2 } },
      { record: { secret, version: 3, previousSecret: null, previousSecretUntil: null } },
    ]);
    // Not even an engine that reads the feed late gets it.
    expect(JSON.stringify(changes)).not.toContain(old);
    expect(await lastChange()).toMatchObject({ actor: 'system', key: String(id) });
  });

  test('is published by the clock, whatever the job has done', () => {
    const late = { previousSecret: 'old', previousSecretUntil: new Date().toISOString() };
    expect(asPublished(late)).toEqual({
      suspended: false,
      previousSecret: null,
      previousSecretUntil: null,
    });
  });

  test.for([undefined, -1, 721, 'soon'])('refuses an overlap of %s', async (hours) => {
    expect(await rotate(operatorId, hours)).toMatchObject(refusedAt('overlapHours'));
  });

  test('shows no secret in a preview, a request or the audit, or to one without reveal', async () => {
    const { id, secret: old } = await anOperator();
    const editor = await withRights(server, ['/operators:view', '/operators:edit']);
    const preview = await ok(rotate(id, 2, '?dryRun=true'));
    expect((await rotate(id, 3, `?digest=${preview.digest}`)).status).toBe(412);
    const request = await stored(rotate(id, 2, `?runAt=${IN_AN_HOUR}`, editor));
    const applied = await requests.run(request);
    const { secret, previousSecret, previousSecretUntil, secretRotatedAt } = await read(id);
    expect(previousSecret).toBe(old);
    expect(Date.parse(previousSecretUntil) - Date.parse(secretRotatedAt)).toBe(2 * 3_600_000);
    const seen = await ok(editor.get(`/operators/${id}`));
    expect(seen).toMatchObject({ secret: HIDDEN, previousSecret: HIDDEN });
    const entry = await ok(admin.get(`/audit/${applied.entry}`));
    const kept = [await server.rows('operators'), await server.rows('sys_audit_items')];
    const all = JSON.stringify([preview, applied, entry, seen, kept]);
    for (const text of [old, secret]) expect(all).not.toContain(text);
    expect(await ok(rotate(id, 0, '', editor))).toMatchObject({ secret: HIDDEN });
  });

  test('during an overlap warns, and keeps only the secret that it replaces', async () => {
    const { id } = await anOperator();
    const { secret } = await ok(rotate(id, 1));
    expect((await ok(rotate(id, 1, '?dryRun=true'))).warnings).toHaveLength(1);
    expect((await ok(rotate(id, 1))).previousSecret).toBe(secret);
    expect(await undo(await lastChange())).toMatchObject(refusal(409, 'secret that has ended'));
    expect((await ok(rotate(id, 0))).previousSecret).toBeNull();
  });

  test('can be undone only while the old secret is still valid', async () => {
    const { id, secret: old } = await anOperator();
    await ok(rotate(id, 1));
    await ok(undo(await lastChange()));
    expect(await read(id)).toMatchObject({ secret: old, previousSecret: null });
    expect((await published(id, 'back-operators')).secret).toBe(old);

    await ok(admin.multipart(`/operators/${id}`, { name: 'Renamed' }));
    const renaming = await lastChange();
    const { secret } = await ok(rotate(id, 1));
    const rotation = await lastChange();
    await ok(admin.post(`/operators/${id}/end-overlap`));
    for (const entry of [await lastChange(), rotation])
      expect((await undo(entry)).status).toBe(409);
    await ok(undo(renaming));
    expect(await read(id)).toMatchObject({ secret, previousSecret: null });
    expect((await published(id, 'back-operators')).secret).toBe(secret);
    await ok(rotate(id, 0));
    expect(await undo(await lastChange())).toMatchObject(refusal(409, 'secret that has ended'));
    expect((await admin.post(`/operators/${id}/end-overlap`)).status).toBe(409);
  });

  test("takes the old secret as a file's token until the overlap ends", async () => {
    const { id, secret: token } = await anOperator();
    const row = { amount: 1, token, gameId: 1, uid: 'a', expiresAt: 9, currency: 'EUR' };
    const errors = async () =>
      (await ok(admin.post('/upload-free-chips/import?dryRun=true', [row]))).errors;
    await ok(rotate(id, 1));
    expect(await errors()).toEqual([]);
    await ok(admin.post(`/operators/${id}/end-overlap`));
    expect(await errors()).toMatchObject([{ message: 'No operator has this secret' }]);
  });
});

test('no ordinary write sets or clears what those operations set', async () => {
  const { id } = await anOperator();
  await ok(rotate(id, 1));
  const { suspended, previousSecret, previousSecretUntil, secretRotatedAt } = await ok(suspend(id));
  const own = { suspended, previousSecret, previousSecretUntil, secretRotatedAt };
  const other = { suspended: false, previousSecret: 'mine', previousSecretUntil: null };
  await ok(admin.multipart(`/operators/${id}`, { ...other, apiId: 1 }));
  await ok(admin.post(`/operators/json/${id}`, { ...other, apiId: 2 }));
  const file = new File([`id;apiId;suspended;previousSecret\n${id};3;false;mine`], 'a.csv');
  await ok(admin.multipart('/operators/import', { file }));
  const bulk = await admin.post('/operators/bulk', { keys: [id], set: { suspended: false } });
  expect(bulk).toMatchObject(refusal(400, 'cannot be set'));
  expect(await read(id)).toMatchObject({ ...own, apiId: 3 });
  expect(await addOperator(admin, 'Copy', own)).toMatchObject({
    suspended: false,
    previousSecret: null,
    secretRotatedAt: null,
  });
});
