#!/usr/bin/env node
import { program } from 'commander';
import { DeclarationError } from '../core/DeclarationError';
import { version } from '../package.json';
import { StartError } from './settings';

// Loaded on demand, so that --help answers at once.
const serve = async (demo: boolean) => (await import('./serve')).serve({ demo });
const maintenance = () => import('./maintenance');
const say = (text: string) => void process.stdout.write(`${text}\n`);

program
  .name('pitboss')
  .description('The back office of a live-casino platform: a console and its server.')
  .version(version)
  .addHelpText(
    'after',
    '\nSettings come from the environment: PORT, HOST, PITBOSS_DATA_DIR, DATABASE_URL, SMTP_URL\nand the others in docs/settings.md.',
  );
program
  .command('serve')
  .description('serve the console and the API')
  .action(() => serve(false));
program
  .command('demo')
  .description('the same with sample data, in a data folder of its own')
  .action(() => serve(true));
program
  .command('backup <file>')
  .description('copy all data and uploads into a new file, also while the server runs')
  .action(async (file: string) => say(await (await maintenance()).backUp(file)));
program
  .command('restore <file>')
  .description('put a backup into an empty SQLite or PostgreSQL database')
  .action(async (file: string) => say(await (await maintenance()).restore(file)));
program
  .command('audit')
  .description('check the audit')
  .command('verify')
  .description('name the first entry that was altered or removed, or print the head hash')
  .option('--head <hash>', 'a hash from an earlier run, to detect a cut-off or rewritten chain')
  .action(async ({ head }: { head?: string }) =>
    say(await (await maintenance()).verifyAudit(head)),
  );
program
  .command('user')
  .description('recover an account')
  .command('reset <name>')
  .description('enable a user, remove their second factors, and print a one-time password')
  .action(async (name: string) => say(await (await maintenance()).resetUser(name)));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError || error instanceof DeclarationError)) throw error;
  program.error(`pitboss: ${error.message}`);
}
