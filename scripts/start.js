// `node scripts/start.js serve|demo`: the `pitboss` command, once it is installed and built.
import { pathToFileURL } from 'node:url';
import { allBuilt, build, SERVER } from './tasks/build.js';
import { inProject, orExit } from './tasks/commands.js';
import { install } from './tasks/install.js';

await orExit(() => {
  // A deployment that is already built needs no build tools.
  install({ dev: !allBuilt() });
  build();
});

// In this process, so the signals, the output and the exit code are the server's own.
process.setSourceMapsEnabled(true);
await import(pathToFileURL(inProject(SERVER.folder, 'cli.js')).href);
