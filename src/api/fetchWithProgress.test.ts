import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { answer } from '../testing/calls';
import { api, server } from '../testing/server';
import { signInAs } from '../testing/signedIn';
import { request } from './http';

function upload(options = {}) {
  const shares = [];
  const onProgress = (share) => shares.push(share);
  return {
    shares,
    reply: request('/files', { method: 'POST', body: { a: 1 }, onProgress, ...options }),
  };
}

test('refreshes an expired token, starts again and reports the progress', async () => {
  signInAs();
  server.use(
    http.post(api('/token/refresh'), () => HttpResponse.json({ token: 'new', refreshToken: 'r' })),
    http.post(api('/files'), ({ request: { headers } }) =>
      headers.get('authorization') === 'Bearer new'
        ? HttpResponse.json({ items: [] })
        : new HttpResponse(null, { status: 401 }),
    ),
  );
  const { shares, reply } = upload();
  expect(await reply).toEqual({ items: [] });
  expect(shares.filter((share) => share === 0)).toHaveLength(2);
  expect(shares.at(-1)).toBe(1);
});

test('fails as any other call does', async () => {
  signInAs();
  server.use(http.post(api('/files'), () => HttpResponse.json({ error: 'Full' }, { status: 507 })));
  await expect(upload().reply).rejects.toMatchObject({ status: 507, message: 'Full' });
  server.use(http.post(api('/files'), () => HttpResponse.error()));
  await expect(upload().reply).rejects.toMatchObject({ status: 0 });
});

test('takes an empty answer, and can be stopped', async () => {
  signInAs();
  answer('post', '/files', [204]);
  expect(await upload().reply).toBeUndefined();
  const sending = new AbortController();
  const { reply } = upload({ signal: sending.signal });
  sending.abort(new Error('Stopped'));
  await expect(reply).rejects.toThrow('Stopped');
});
