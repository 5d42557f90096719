import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { groupedDigits } from '../core/numbers';
import { messageOf } from '../core/values';
import { LANGUAGE_CODE } from '../domain/localization/wire';
import { catalog } from '../resources/catalog';
import { FEATURES } from './allFeatures';
import { createServer, sqliteFileOf } from './createServer';
import { outageOf } from './db/outages';
import { CHAT, GRANT_LISTS, LISTED, type Choices, type Teller } from './features/pull/lists';
import { reconciliation, verdictOf } from './features/pull/report';
import { runPull, SHOWN_OF_A_SORT } from './features/pull/run';
import { openSource, type Account } from './features/pull/source/client';
import { openStage } from './features/pull/stage';
import { hasData } from './maintenance';
import { inBatches, lazily } from './pace';
import { readSettings, StartError, type Settings } from './settings';

export interface PullOptions extends Choices {
  from: string;
  report?: string;
  account: () => Promise<Account>;
  /** Gets the reconciliation. */
  say: (line: string) => void;
  /** Gets the progress. */
  status: Pick<NodeJS.WriteStream, 'write'> & { isTTY?: boolean };
  firstPauseMs?: number;
}

function addressIn(option: string, given: string, usualPath = ''): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new StartError(
      `${option} must be an http or https address without a user, a password or a query, such as https://old.example.com${usualPath}`,
    );
  }
  return url.origin + (url.pathname.replace(/\/+$/, '') || usualPath);
}

function checked({ cdn, languages = [], skip = [], dryRun, prune }: Choices): Choices {
  const code = languages.find((each) => !LANGUAGE_CODE.test(each));
  if (code !== undefined)
    throw new StartError(`--languages takes codes such as en,pt-BR, and "${code}" is none`);
  const lists = [...LISTED, ...Object.keys(GRANT_LISTS), CHAT];
  const stray = skip.find(
    (each) => !lists.includes(each.replace(/\..+/, '')) && !/^\*\../.test(each),
  );
  if (stray !== undefined) {
    throw new StartError(
      `--skip takes lists, and fields such as operators.createdAt or *.createdAt, and "${stray}" is neither. The lists are ${lists.join(', ')}`,
    );
  }
  const unique = [...new Set(languages)];
  return { dryRun, prune, skip, languages: unique, cdn: cdn && addressIn('--cdn', cdn) };
}

/** A terminal gets one line that is written over. A log gets a line for each step, and one every few seconds. */
function tellerOn(status: PullOptions['status']): Teller & { end: () => void } {
  const everyMs = status.isTTY ? 100 : 5000;
  let [shownAt, step, pending] = [0, '', ''];
  function write(line: string, staysOpen = false) {
    status.write(status.isTTY ? `\r\x1b[K${line}${staysOpen ? '' : '\n'}` : `${line}\n`);
    [shownAt, pending] = [Date.now(), staysOpen && status.isTTY ? line : ''];
  }
  const end = () => {
    if (pending) write(pending);
  };
  return {
    end,
    say(line) {
      end();
      write(line);
    },
    progress(now, done, total) {
      if (now !== step) end();
      step = now;
      pending = `${now}: ${groupedDigits(done)}${total ? ` of ${groupedDigits(total)}` : ''}`;
      if (Date.now() - shownAt > everyMs) write(pending, true);
    },
  };
}

/** A dry run makes no data either. Without any, it rehearses on a new install of its own. */
async function openData(settings: Settings, dryRun?: boolean) {
  const scratch =
    dryRun && !(await hasData(settings)) && (await mkdtemp(path.join(tmpdir(), 'pitboss-')));
  const own = scratch ? { ...settings, dataDir: scratch, databaseUrl: undefined } : settings;
  const { app, context, firstPassword } = await createServer({
    settings: own,
    catalog,
    withoutJobs: true,
  });
  async function close() {
    await app.close();
    if (scratch) await rm(scratch, { recursive: true, force: true });
  }
  return { context, close, firstPassword: scratch ? undefined : firstPassword };
}

const FIRST_RECORDS = Object.fromEntries(
  FEATURES.flatMap(({ seed = {} }) =>
    Object.entries(seed).map(([name, { length }]) => [name, length]),
  ),
);

/** `pitboss pull`. Says whether everything was brought. */
export async function pull(
  options: PullOptions,
  settings = readSettings(process.env),
  open = openData,
): Promise<boolean> {
  const { say, dryRun, firstPauseMs = 500 } = options;
  const [from, choices] = [addressIn('--from', options.from, '/api/v1'), checked(options)];
  const teller = tellerOn(options.status);
  const source = await openSource(from, await options.account(), { firstPauseMs, teller });

  const began = new Date().toISOString();
  const place = settings.databaseUrl ? 'PostgreSQL' : sqliteFileOf(settings);
  const title = `${dryRun ? 'Dry run of a pull' : 'Pull'} from ${from} into ${place}, begun at ${began}`;
  const file = path.resolve(
    options.report ?? `pitboss-pull-${began.slice(0, 19).replaceAll(':', '-')}.txt`,
  );
  await writeFile(file, `${title}\nIt did not finish.\n`, { mode: 0o600 }).catch(
    (error: unknown) => {
      throw new StartError(
        `Cannot write the report: ${messageOf(error)}. Name another file with --report.`,
      );
    },
  );

  const { context, close, firstPassword } = await open(settings, dryRun);
  const stage = openStage(context.secretKey);
  try {
    if (firstPassword)
      say(`First sign-in: admin / ${firstPassword} (shown once; you must change it)`);
    const means = { context, source, stage, teller, firstPauseMs, firstRecords: FIRST_RECORDS };
    const lists = await runPull({ ...choices, ...means }).finally(teller.end);
    const verdict = verdictOf(stage, dryRun);
    function* report(most?: number) {
      yield `${title}\n`;
      yield* reconciliation(stage, lists, most);
      yield `\n${verdict.text}`;
    }
    await writeFile(
      file,
      lazily(inBatches(report(), 1000), (lines) => `${lines.join('\n')}\n`),
    );
    for (const line of ['', ...report(SHOWN_OF_A_SORT), `Every difference is in ${file}`])
      say(line);
    return verdict.isWhole;
  } catch (error) {
    if (!outageOf(error)) throw error;
    throw new StartError(`The pull stopped: ${messageOf(error)}. Run it again to finish it.`);
  } finally {
    stage.close();
    await close();
  }
}
