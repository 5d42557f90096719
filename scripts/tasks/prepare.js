import { build } from './build.js';
import { CommandError } from './commands.js';
import { installPackages, isInstalled } from './install.js';

/**
 * Whether the npm command that is running hands the project to someone who expects it built.
 * @param {NodeJS.ProcessEnv} env
 */
export function mustBuild(env) {
  const global = env.npm_config_global === 'true' || env.npm_config_location === 'global';
  // npm would report success, and leave a link to a temporary clone that it then removes.
  if (global && env._PACOTE_NO_PREPARE_) {
    throw new CommandError(
      'npm cannot install this globally from a git URL. Run "npm pack --allow-git=all <URL>", and then "npm install -g" with the file that it makes.',
    );
  }
  return global || env.npm_command === 'pack' || env.npm_command === 'publish';
}

/** npm runs this before it packs, and after an install. It builds an install from a git URL. */
export function prepare() {
  if (mustBuild(process.env)) installPackages();
  // Not so after `npm ci --omit=dev`, in a deployment that is already built.
  if (isInstalled({ dev: true })) build();
}
