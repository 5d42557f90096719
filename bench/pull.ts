import { match, strictEqual } from 'node:assert';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Tokens } from '../core/wire';
import { STORED } from './data';
import type { Peaks } from './probe';
import { spawnProbed, startSubject } from './subject';
import { mb, ms, PASSWORD, timed, times, type Bench } from './timing';

// A pull is compared with only fetching the same limits, and leaves out the chat. They share about
// 150 different settings, so limits that all differ take longer.

const CLI = fileURLToPath(new URL(/* @vite-ignore */ '../server/cli.js', import.meta.url));
const [MAX_SECONDS, MAX_MEMORY_MB, PAGE] = [300, 300, 1000];

/** The benchmark's server stands in for the old back end. A new install runs meanwhile, and saves. */
export async function pull(bench: Bench): Promise<void> {
  const data = await bench.emptyData();
  const inData = (name: string) => path.join(data.PITBOSS_DATA_DIR, name);
  const target = await startSubject([CLI, 'serve'], data, inData('api.log'));
  const signIn = { username: 'admin', password: PASSWORD };
  target.useToken((await target.json<Tokens>('/token/get', signIn)).token);
  const env = { ...data, PITBOSS_PULL_USER: 'admin', PITBOSS_PULL_PASSWORD: PASSWORD };
  const command = [CLI, 'pull', '--from', bench.api.origin, '--skip', 'chat-history'];

  async function run() {
    const child = spawnProbed(
      [...command, '--report', inData('report.txt')],
      env,
      inData('pull.log'),
    );
    const [output, ended] = [child.stdout && text(child.stdout), once(child, 'exit')];
    const found = { memoryMb: 0, saveMs: 0 };
    child.on(
      'message',
      ({ memoryMb }: Peaks) => (found.memoryMb = Math.max(found.memoryMb, memoryMb)),
    );
    const tookMs = await timed(async () => {
      while (child.exitCode === null && child.signalCode === null) {
        child.send('start', () => {});
        const save = () => target.json('/roles', { name: `Role ${performance.now()}` });
        found.saveMs = Math.max(found.saveMs, await timed(save));
        await Promise.race([setTimeout(500), ended]);
      }
    });
    const screen = (await output) ?? '';
    strictEqual(child.exitCode, 0, screen);
    return { ...found, tookMs, screen };
  }

  try {
    const reading = await timed(async () => {
      for (let offset = 0; offset < STORED; offset += PAGE)
        await bench.api.drain(`/limits?limit=${PAGE}&offset=${offset}`);
    });
    const runs = { 'A pull of 1,000,000 limits': await run(), 'Its repeat': await run() };
    match(runs['Its repeat'].screen, /^limits +([\d,]{9}) +\1 +0 +0 +0 +0 +0$/m);
    for (const [name, { tookMs, memoryMb, saveMs }] of Object.entries(runs)) {
      const [seconds, ratio] = [Math.round(tookMs / 1000), times(tookMs / reading)];
      bench.report(
        `${name}: time, against only reading them, and memory (≤ 300 s, ≤ 300 MB)`,
        `${seconds} s, ${ratio}, ${mb(memoryMb)}`,
        seconds <= MAX_SECONDS && memoryMb <= MAX_MEMORY_MB,
      );
      bench.report(`${name}: the longest save beside it`, ms(saveMs));
    }
  } finally {
    await target.stop();
  }
}
