import { execFile } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../scripts/tasks/freePort.js';
import { copyProject, EXAMPLE_FILE, exampleSource } from '../../scripts/testing/example.ts';
import { startConsoleOnly } from './consoleOnly/installation.ts';
import type { StandIn } from './consoleOnly/standIn.ts';
import { startInstallation, type InstallationOptions } from './installation.ts';

/** What specs ask of Node. One server runs at a time, always at `baseUrl`. */
export async function createTasks() {
  const port = await freePort();
  // Cypress wants an answer from `baseUrl` before it runs a spec.
  let installation = await startInstallation(port);
  let standIn: StandIn;
  const copies: string[] = [];

  const tasks = {
    async startServer(options: InstallationOptions) {
      await installation.remove();
      installation = await startInstallation(port, options);
      return installation.output();
    },
    async startConsoleOnly(options: InstallationOptions) {
      await installation.remove();
      installation = { standIn } = await startConsoleOnly(port, options);
      return null;
    },
    awaitCall: (wanted: { name: string; since: number }) => standIn.awaitCall(wanted),
    expireToken: () => standIn.expireToken(),
    standInReport: () => standIn.report(),
    async restartServer() {
      await installation.restart();
      return installation.output();
    },
    simulatorUrl() {
      const url = /^Simulator: (\S+)/m.exec(installation.output())?.[1];
      if (!url) throw new Error("The simulator runs only with startServer({ command: 'demo' })");
      return url;
    },
    nextMail: () => installation.mailbox.next(),
    /** Builds a copy of the project with the guide's example added, and gives its folder. */
    async buildWithExample() {
      const cwd = copyProject();
      copies.push(cwd);
      writeFileSync(path.join(cwd, EXAMPLE_FILE), exampleSource(), { flag: 'wx' });
      const env = { ...process.env, NODE_OPTIONS: '' };
      await promisify(execFile)(process.execPath, ['scripts/run.js', 'build'], { cwd, env });
      return cwd;
    },
  };
  const cleanUp = async () => {
    await installation.remove();
    for (const copy of copies) rmSync(copy, { recursive: true });
  };
  return { baseUrl: `http://127.0.0.1:${port}`, tasks, cleanUp };
}
