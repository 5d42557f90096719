import { expect, test } from 'vitest';
import { ok } from '../testing/client';
import { aProxy } from '../testing/records';
import { startServer } from '../testing/startServer';

test.each(['dry_run', 'dryrun'])(
  'a mistyped ?%s is refused, and nothing is removed',
  async (name) => {
    const { admin, rows } = await startServer();
    const { proxyId } = await ok(admin.post('/proxies', aProxy()));
    expect(await admin.delete(`/proxies/${proxyId}?${name}=true`)).toMatchObject({
      status: 400,
      body: { message: `This call has no parameter "${name}"` },
    });
    expect(await rows('proxies')).toHaveLength(1);
  },
);
