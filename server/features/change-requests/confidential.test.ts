import { expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { rotateKey } from '../../maintenance';
import { ok } from '../../testing/client';
import { aProxy, aSource } from '../../testing/records';
import { startServer } from '../../testing/startServer';
import { startSmtp } from '../../testing/startSmtp';
import { settingsOf } from '../../testing/storedData';
import { SECRET_KEY } from '../../testing/temporaryData';
import { IN_AN_HOUR, requestsOn, stored } from './testing/requests';

test('approvers and the author get mail, which holds no value', async () => {
  const smtp = await startSmtp();
  const own = await startServer({ env: { SMTP_URL: smtp.url } });
  const requests = requestsOn(own);
  await ok(own.admin.put('/users/1', { email: 'author@example.com' }));
  const colleague = await own.as(Role.Admin, { email: 'colleague@example.com' });
  await own.addUser({ email: 'clerk@example.com', allowedPages: null });
  const ask = () => stored(own.admin.post('/proxies?propose=true', aProxy()));
  const next = () =>
    smtp.next().then(({ to, subject, text }) => ({ to: to[0].address, subject, text }));

  const first = await ask();
  const mail = await next();
  expect(mail).toMatchObject({
    to: 'colleague@example.com',
    subject: 'Pitboss request 1 waits for your approval',
  });
  expect(mail.text).toBe(
    `Change: Create, Proxy\nRecords: 1\nAuthor: admin\n\n${own.url}/change-requests/1\n`,
  );
  await ok(requests.step(colleague, first, 'approve'));
  expect(await next()).toMatchObject({
    to: 'author@example.com',
    subject: 'Pitboss request 1 was applied',
  });

  const second = await ask();
  await next();
  await ok(requests.step(own.admin, second, 'override', { reason: 'Fire' }));
  expect(await next()).toMatchObject({
    to: 'colleague@example.com',
    text: expect.stringContaining('Override: admin: Fire'),
  });
  expect(smtp.unread).toEqual([]);
});

test('secrets and files are encrypted and masked, outlast a new key, and go once it has run', async () => {
  const own = await startServer({ env: { PITBOSS_SECRET_KEY: SECRET_KEY } });
  const [requests, colleague] = [requestsOn(own), await own.as(Role.Admin)];
  const rates = {
    file: new File(['[{"code": "USD", "name": "in-a-file", "toEUR": 0.9}]'], 'a.json'),
  };
  const all = [
    await stored(own.admin.post('/sources?propose=true', aSource({ apiKey: 'a-waiting-key' }))),
    await stored(
      own.admin.put(`/users/${colleague.user.id}?runAt=${IN_AN_HOUR}`, {
        password: 'Waiting-word-1',
      }),
    ),
    await stored(own.admin.multipart('/currencies/import?propose=true', rates)),
  ];
  const shown = await Promise.all(all.map((request) => requests.read(request, colleague)));
  expect(shown[0].preview.items[0].after.apiKey).toBe('(hidden)');
  const rows = await Promise.all([...own.context.tables.keys()].map((name) => own.rows(name)));
  const parts = await own.rows('change_request_parts');
  expect(parts.every(({ content }) => content.startsWith('aes256gcm.'))).toBe(true);
  expect(JSON.stringify([rows, shown.slice(0, 2)])).not.toMatch(
    /a-waiting-key|Waiting-word-1|in-a-file/,
  );

  const keys = { PITBOSS_SECRET_KEY: 'ab'.repeat(32), PITBOSS_OLD_SECRET_KEY: SECRET_KEY };
  await own.app.close();
  await rotateKey(settingsOf(own.data, keys));
  await own.restart({ env: { PITBOSS_SECRET_KEY: keys.PITBOSS_SECRET_KEY } });
  for (const request of [all[0], all[2]]) await ok(requests.step(colleague, request, 'approve'));
  await requests.run(all[1]);
  expect((await ok(own.admin.get('/sources/1'))).apiKey).toBe('a-waiting-key');
  expect((await own.rows('change_request_parts')).map(({ name }) => name)).toEqual(
    Array(3).fill('preview'),
  );
});
