import { messageOf } from '../../core/values';
import { readSettings, type Environment } from '../settings';
import { VARIABLES } from '../variables';
import { checkBackup, checkKey, checkMigrations } from './data';
import { openData, type Opened } from './database';
import { checkDisk, checkFiles } from './files';
import { fault, fine, warning, type Check, type Finding } from './finding';
import { checkGame, checkMail, checkSignOn } from './outside';
import { checkProxy } from './proxy';

/** With the settings that each would go wrong without. */
const CHECKS: [name: string, check: Check, needs?: RegExp][] = [
  ['migrations', checkMigrations],
  ['key', checkKey, /^(PITBOSS_SECRET_KEY|DATABASE_URL)/],
  ['storage', checkFiles, /_S3_/],
  ['disk', checkDisk, /^DATABASE_URL|_ROOM_GB/],
  ['mail', checkMail, /^SMTP_URL/],
  ['game', checkGame, /_(GAME_URL|PLATFORM_KEY)/],
  ['sign-on', checkSignOn, /_OIDC_/],
  ['proxy', checkProxy, /_(PUBLIC_URL|TRUSTED_PROXIES)|^PORT/],
  ['backup', checkBackup],
];

/** Above the longest that a setting lets one outside call take. */
const LIMIT_MS = 15_000;

/** Only `pitboss pull` reads these. */
const OF_A_COMMAND = /^PITBOSS_PULL_/;

function examineSettings(environment: Environment) {
  const mistakes = new Map<string, Finding>();
  const settings = readSettings(environment, {
    onMistake(name, line) {
      // A group that lacks a member only because that one was refused is no second mistake.
      if (![...mistakes.keys()].some((other) => other.startsWith(name)))
        mistakes.set(name, fault(line));
    },
  });
  const strays = Object.keys(environment)
    .filter(
      (name) => name.startsWith('PITBOSS_') && !(name in VARIABLES) && !OF_A_COMMAND.test(name),
    )
    .map((name) => warning(`${name} is no setting, and is ignored. Check its spelling`));
  const findings = [...mistakes.values(), ...strays];
  function blocked(needs?: RegExp) {
    const name = [...mistakes.keys()].find((each) => needs?.test(each))?.replace(/_$/, '_*');
    return name === undefined ? undefined : warning(`Not checked. Mend ${name} first`);
  }
  return { settings, blocked, findings: findings[0] ? findings : [fine('All are valid')] };
}

async function inTime<Result>(limitMs: number, run: () => Result): Promise<Awaited<Result>> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    const line = `There was no answer within ${limitMs / 1000} s. Check its address, and that no firewall is in the way`;
    timer = setTimeout(() => reject(new Error(line)), limitMs);
  });
  return Promise.race([Promise.resolve().then(run), late]).finally(() => clearTimeout(timer));
}

const asFault = (error: unknown) => fault(messageOf(error).replace(' Nothing was changed.', ''));

/** Every finding by the name of its check. It only reads and asks. */
export async function examine(environment: Environment, limitMs = LIMIT_MS) {
  const { settings, blocked, findings } = examineSettings(environment);
  const unread = (why: Finding): Opened => ({ findings: [why], isUnreadable: true });
  const mistake = blocked(/^DATABASE_URL/);
  const opened = mistake
    ? unread(mistake)
    : await inTime(limitMs, () => openData(settings)).catch((error) => unread(asFault(error)));
  const others = CHECKS.map(async ([name, check, needs]) => {
    const found =
      blocked(needs) ??
      (await inTime(limitMs, () => check({ ...opened, settings })).catch(asFault));
    return [name, [found].flat()] as const;
  });
  const all = [
    ['settings', findings],
    ['database', opened.findings],
    ...(await Promise.all(others)),
  ] as const;
  await inTime(limitMs, () => opened.close?.()).catch(() => {});
  return all.flatMap(([name, found]) => found.map((finding) => ({ name, ...finding })));
}

export async function doctor(environment: Environment) {
  const findings = await examine(environment);
  const count = (wanted: string) => findings.filter(({ level }) => level === wanted).length;
  const lines = findings.map(({ level, name, text }) => level.padEnd(9) + name.padEnd(12) + text);
  const sum = `Faults: ${count('fault')}. Warnings: ${count('warning')}. Nothing was changed.`;
  return { report: [...lines, '', sum].join('\n'), hasFault: count('fault') > 0 };
}
