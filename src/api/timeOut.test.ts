import { delay, http } from 'msw';
import { expect, it, onTestFinished, vi } from 'vitest';
import { api, server } from '../testing/server';
import { send } from './transport';

it.each([
  ['any write', {}],
  ['one that shows its progress', { onProgress() {} }],
])('gives up on %s after five minutes', async (_, options) => {
  server.use(http.post(api('/stalled'), () => delay('infinite')));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const failed = vi.fn();
  const call = send('/stalled', { method: 'POST', body: {}, ...options }).catch(failed);
  await vi.advanceTimersByTimeAsync(299_000);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  await call;
  expect(failed.mock.lastCall).toMatchObject([
    { status: 0, message: expect.stringContaining('did not answer in time') },
  ]);
});
