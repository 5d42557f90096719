import { randomInt } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { inspect } from 'node:util';
import { InvalidArgumentError, Option, program } from 'commander';
import pg from 'pg';
import { startCluster } from '../scripts/tasks/postgresCluster.js';
import { Violation } from './expect';
import { openSeries, type Place } from './series';
import { createTally } from './tally';

// `npm run crash`. docs/developers/testing.md says what it checks.
// A round is mixed work, a SIGKILL, a restart and the checks. The first violation keeps the data and
// the server's log. Most kills come before a bulk change commits, so a short run seldom tests the
// moment between that commit and its answer.

const DATABASES = ['sqlite', 'postgres'];
/** Then it starts on empty data again, so that late rounds cost no more than early ones. */
const ROUNDS_IN_SERIES = 20;

function countOf(text: string) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1.');
}

const { database, rounds, seed } = program
  .name('npm run crash --')
  .addOption(new Option('--database <name>', 'only this one').choices(DATABASES))
  .option('--rounds <count>', 'kills during work, on each database', countOf, ROUNDS_IN_SERIES)
  .option('--seed <text>', 'decides the work and the moments', String(randomInt(1e9)))
  .parse()
  .opts<{ database?: string; rounds: number; seed: string }>();

const say = (line: string) => void process.stdout.write(`${line}\n`);

// An interrupt ends the run after this round, so that the cluster is stopped.
const interrupt = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupt.abort());

async function emptyDatabase(clusterUrl: string) {
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query('drop database if exists crash with (force)');
  await client.query('create database crash');
  await client.end();
  return new URL('/crash', clusterUrl).href;
}

/** Gives whether every round was clean. */
async function run(name: string) {
  const root = mkdtempSync(path.join(tmpdir(), 'pitboss-crash-'));
  // The cluster may run as another user.
  chmodSync(root, 0o711);
  // Only the server is killed, so the cluster need not wait for the disk.
  const cluster =
    name === 'postgres' ? await startCluster(path.join(root, 'cluster'), ['fsync=off']) : undefined;
  const [tally, began] = [createTally(), performance.now()];
  let [done, stage, isBroken] = [0, '', false];

  async function runSeries(place: Place) {
    const [first, last] = [done + 1, Math.min(rounds, done + ROUNDS_IN_SERIES)];
    stage = `the set-up before round ${first}`;
    const series = await openSeries(place, `${seed} ${first}`, tally);
    try {
      await series.setUp();
      for (; done < last; done++) {
        interrupt.signal.throwIfAborted();
        stage = `round ${done + 1}`;
        await series.round();
      }
      stage = `the settling after rounds ${first} to ${last}`;
      await series.settle();
    } finally {
      await series.stop();
    }
    say(`${name}: rounds ${first} to ${last} are clean`);
  }

  say(`${name}: ${rounds} rounds with the seed ${seed}`);
  try {
    while (done < rounds) {
      const folder = path.join(root, 'data');
      rmSync(folder, { recursive: true, force: true });
      await runSeries({ folder, databaseUrl: cluster && (await emptyDatabase(cluster.url)) });
    }
  } catch (error) {
    isBroken = !interrupt.signal.aborted;
    const cause = error instanceof Violation ? error.message : inspect(error);
    if (isBroken) say(`\nFAILED in ${stage}: ${cause}\nThe data and the log are kept in ${root}`);
  } finally {
    await cluster?.stop();
  }
  if (!isBroken) rmSync(root, { recursive: true, force: true });

  const seconds = Math.round((performance.now() - began) / 1000);
  const verdict = isBroken ? 'FAILED' : interrupt.signal.aborted ? 'interrupted' : 'clean';
  say(['', ...tally.lines()].join('\n'));
  say(`${name}: ${verdict}, ${done} of ${rounds} rounds in ${seconds} s, seed ${seed}\n`);
  return verdict === 'clean';
}

for (const name of database ? [database] : DATABASES) {
  // At once, since checks that ran beside the failed one may still be waiting.
  if (!(await run(name))) process.exit(1);
}
