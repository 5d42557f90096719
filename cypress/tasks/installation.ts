import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from '../../scripts/tasks/commands.js';
import { startServer } from '../../scripts/tasks/serverProcess.js';
import { openMailbox } from './mailbox.ts';

export interface InstallationOptions {
  command?: 'serve' | 'demo';
  env?: Record<string, string>;
  /** The built project to run. */
  project?: string;
}

// A developer's own settings must never point a test at real data.
const OWN_SETTING = /^(PITBOSS_|DATABASE_URL$|NODE_OPTIONS$)/;

/** The built server, with an empty data folder and a mail server of its own. */
export async function startInstallation(port: number, options: InstallationOptions = {}) {
  const { command = 'serve', project = ROOT } = options;
  const dataDir = mkdtempSync(path.join(tmpdir(), 'pitboss-e2e-'));
  const mailbox = await openMailbox();
  const start = () =>
    startServer([path.join(project, 'dist/server/cli.js'), command], {
      ...Object.fromEntries(
        Object.entries(process.env).filter(([name]) => !OWN_SETTING.test(name)),
      ),
      HOST: '127.0.0.1',
      PORT: String(port),
      SMTP_URL: mailbox.url,
      PITBOSS_DATA_DIR: dataDir,
      PITBOSS_LOG_LEVEL: 'error',
      ...options.env,
    });
  let server = await start();

  return {
    mailbox,
    output: () => server.lines.join('\n'),
    async restart() {
      await server.stop();
      server = await start();
    },
    async remove() {
      await server.stop();
      await mailbox.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
