#!/usr/bin/env node
import { program } from 'commander';
import { DeclarationError } from '../core/DeclarationError';
import { version } from '../package.json';
import { StartError } from './settings';

// Loaded on demand, so that --help answers at once.
const serve = async (demo: boolean) => (await import('./serve')).serve({ demo });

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

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError || error instanceof DeclarationError)) throw error;
  program.error(`pitboss: ${error.message}`);
}
