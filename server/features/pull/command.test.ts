import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, vi } from 'vitest';
import { verifyChain } from '../../engine/audit/verify';
import { ok } from '../../testing/client';
import { buildServer } from '../../testing/startProcess';
import { temporaryFolder } from '../../testing/temporaryData';
import { ACCOUNT, aLimit, anOperator, startMove } from './testing/oldBackEnd';

const cli = await buildServer();
const SIGN_IN = { PITBOSS_PULL_USER: ACCOUNT.username, PITBOSS_PULL_PASSWORD: ACCOUNT.password };

async function pitbossPull(from, env, ...options) {
  const cwd = await temporaryFolder();
  const child = spawn(process.execPath, [cli, 'pull', '--from', from, ...options], { cwd, env });
  const [output, errors] = [text(child.stdout), text(child.stderr)];
  const ended = once(child, 'close').then(async ([code]) => ({
    code,
    output: await output,
    errors: await errors,
    reports: readdirSync(cwd).map((name) => readFileSync(path.join(cwd, name), 'utf8')),
  }));
  return { child, ended };
}

it('is finished by a second run after a kill, beside the running server', async () => {
  const operators = Array.from({ length: 100 }, (_, at) => anOperator(at + 1));
  const limits = Array.from({ length: 10_000 }, (_, at) =>
    aLimit(3 * at + 1, { partnerId: 1 + (at % 100), limitType: Math.floor(at / 100) }),
  );
  const { old, server, admin } = await startMove({ '/operators': operators, '/limits': limits });
  const env = { ...server.data, ...SIGN_IN };
  const stored = async () => (await ok(admin.get('/limits', { limit: 1 }))).pagination.totalCount;

  const killed = await pitbossPull(old.url, env);
  await vi.waitFor(async () => expect(await stored()).toBeGreaterThan(0), {
    timeout: 50_000,
    interval: 5,
  });
  killed.child.kill('SIGKILL');
  expect((await killed.ended).reports).toEqual([expect.stringContaining('It did not finish')]);

  const again = await pitbossPull(old.url, env);
  await ok(admin.post('/roles', { name: 'Saved meanwhile' }));
  const { code, output, reports } = await again.ended;
  expect([code, await stored()]).toEqual([0, 10_000]);
  for (const said of [output, reports[0]])
    expect(said).toMatch(
      /^limits +10,000 +10,000 +[\d,]+ +0 +0 +0 +0$[^]*Nothing was left behind/m,
    );
  const { database, secretKey } = server.context;
  expect(await verifyChain(database.reader, secretKey)).toHaveProperty('head');
  const items = await server.rows('sys_audit_items');
  expect(items.filter(({ resource }) => resource === 'limits')).toHaveLength(10_000);
}, 90_000);

it('ends with 2 if something would be left behind, and with 1 and one line if it cannot run', async () => {
  const { old } = await startMove({ '/limits': [aLimit(1, { partnerId: 99 })] });
  const PITBOSS_DATA_DIR = await temporaryFolder();
  const dry = await (
    await pitbossPull(old.url, { PITBOSS_DATA_DIR, ...SIGN_IN }, '--dry-run')
  ).ended;
  expect(dry).toMatchObject({
    code: 2,
    output: expect.stringContaining('there is no operator 99'),
  });
  expect(readdirSync(PITBOSS_DATA_DIR)).toEqual([]);

  expect(await (await pitbossPull(old.url, { PITBOSS_DATA_DIR })).ended).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/^pitboss: Set PITBOSS_PULL_USER .*\n$/),
  });
});
