#!/usr/bin/env node
import { setDefaultAutoSelectFamilyAttemptTimeout } from 'node:net';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { program } from 'commander';
import { DeclarationError } from '../core/declaration';
import { version } from '../package.json';
import { askAccount } from './askAccount';
import { NoSqliteError } from './db/sqliteDriver.js';
import type { PullOptions } from './pullCommand';
import { StartError } from './settings';

// Node gives up on each of a host's addresses after 250 ms, less than the way to a distant one and
// back. This also outlasts one lost packet, and holds for every connection of the process.
setDefaultAutoSelectFamilyAttemptTimeout(2000);

// Loaded on demand, so that --help answers at once.
const serve = async (demo: boolean) => (await import('./serve')).serve({ demo });
const maintenance = () => import('./maintenance');
const say = (text: string) => void process.stdout.write(`${text}\n`);

const manual = fileURLToPath(
  new URL(/* @vite-ignore */ '../../docs/reference/settings.md', import.meta.url),
);
const SETTINGS = `
Settings come from the environment:
  PORT, HOST              where to listen (3000, 127.0.0.1)
  PITBOSS_DATA_DIR        the data folder (./data; the demo's is ./data-demo)
  DATABASE_URL            postgres://… in place of SQLite
  PITBOSS_SECRET_KEY      64 hex digits that encrypt secrets (a trial makes its own)
  PITBOSS_ADMIN_PASSWORD  the first password of "admin" (random, printed once)
  PITBOSS_PUBLIC_URL      the address that staff open, for mailed links
  SMTP_URL                smtp://… in place of .eml files in the data folder
The others are in ${manual}

Example:
  PORT=8080 pitboss demo`;
const HINT = 'Settings such as PORT come from the environment: see pitboss --help';

program
  .name('pitboss')
  .description('The back office of a live-casino platform: a console and its server.')
  .version(version)
  // Every command reads the settings, so each one's help ends with them.
  .addHelpText('afterAll', SETTINGS);
program
  .command('serve')
  .description('serve the console and the API')
  .showHelpAfterError(HINT)
  .action(() => serve(false));
program
  .command('demo')
  .description('serve sample data, with a simulated game back end')
  .showHelpAfterError(HINT)
  .action(() => serve(true));
program
  .command('doctor')
  .description('check the set-up and say what to mend, changing nothing; ends with 1 after a fault')
  .action(async () => {
    const { report, hasFault } = await (await import('./doctor/doctor')).doctor(process.env);
    // A check that has run out of time may still hold a connection.
    process.stdout.write(`${report}\n`, () => process.exit(hasFault ? 1 : 0));
  });
program
  .command('backup <file>')
  .description('copy all data and uploads into a new file, also while the server runs')
  .action(async (file: string) => say(await (await maintenance()).backUp(file)));
program
  .command('restore <file>')
  .description('put a backup into an empty SQLite or PostgreSQL database')
  .action(async (file: string) => say(await (await maintenance()).restore(file)));
const commaList = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text.split(',').flatMap((each) => each.trim() || []),
];
program
  .command('pull')
  .description(
    'bring everything over from the old back end, as PITBOSS_PULL_USER with PITBOSS_PULL_PASSWORD; ends with 2 if something was left behind',
  )
  .requiredOption('--from <url>', "the old back end's /api/v1")
  .option('--cdn <url>', 'fetch pictures and files from here')
  .option('--languages <codes>', 'bring the translations of these, such as en,es', commaList)
  .option('--dry-run', 'only report what would happen')
  .option('--prune', 'remove pulled records that the source no longer has')
  .option('--skip <names>', 'lists or fields to leave, such as chat-history,*.createdAt', commaList)
  .option('--report <file>', 'where the reconciliation goes (pitboss-pull-<time>.txt)')
  .action(async (options: Omit<PullOptions, 'account' | 'say' | 'status'>) => {
    // On a large machine V8 would let the heap grow to four times what is in use.
    setFlagsFromString('--heap-growing-percent=30');
    process.once('SIGINT', () =>
      program.error('\npitboss: Stopped. Run it again to finish it.', { exitCode: 130 }),
    );
    const { pull } = await import('./pullCommand');
    const isWhole = await pull({ ...options, account: askAccount, say, status: process.stderr });
    process.exitCode = isWhole ? 0 : 2;
  });
program
  .command('audit')
  .description('check the audit log: audit verify')
  .command('verify')
  .description('name the first entry that was altered or removed, or print the head hash')
  .option('--head <hash>', 'a hash from an earlier run, to detect a cut-off or rewritten chain')
  .action(async ({ head }: { head?: string }) =>
    say(await (await maintenance()).verifyAudit(head)),
  );
program
  .command('key')
  .description('change the key that encrypts secrets: key rotate')
  .command('rotate')
  .description(
    "encrypt all secrets with PITBOSS_SECRET_KEY, in place of PITBOSS_OLD_SECRET_KEY or a trial's own key; stop the servers first",
  )
  .action(async () => say(await (await maintenance()).rotateKey()));
program
  .command('user')
  .description('recover an account: user reset <name>')
  .command('reset <name>')
  .description('enable a user, remove their second factors, and print a one-time password')
  .action(async (name: string) => say(await (await maintenance()).resetUser(name)));
const rule = program
  .command('rule')
  .description('the last resort when approvers are missing: rule list, rule remove <id...>');
rule
  .command('list')
  .description('print the approval rules')
  .action(async () => say(await (await maintenance()).listRules()));
rule
  .command('remove <id...>')
  .description('remove approval rules without a second person; the audit log records it')
  .requiredOption('--reason <text>', 'why, for the audit log')
  .action(async (ids: string[], { reason }: { reason: string }) =>
    say(await (await maintenance()).removeRules(ids, reason)),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (![StartError, DeclarationError, NoSqliteError].some((kind) => error instanceof kind))
    throw error;
  program.error(`pitboss: ${(error as Error).message}`);
}
