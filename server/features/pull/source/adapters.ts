import { Role, ROLE_PAGES } from '../../../../core/access';
import { inEnglish } from '../../../../core/faults/fault';
import { objectIn } from '../../../../core/json';
import {
  asList,
  asText,
  fold,
  isBlank,
  isObject,
  sameValue,
  type Values,
} from '../../../../core/values';
import type { Family, TemplateRow } from '../../../../domain/limits/limit';
import { readSettings, refusalsOf } from '../../../../domain/limits/readSettings';
import { activeAdmins } from '../../../identity/accounts';
import { readAll } from '../../../store/query';
import { rowKey } from '../../limits/store';
import { finding, notBrought, type Finding } from '../findings';
import type { Adapt, RecordList, Say, World } from '../lists';
import { findMarks } from '../marks';
import { asNumber, asWhole, keptId } from '../readRecord';

// What a resource needs beyond its declaration. None of them changes a value without saying so.

type Adapter = (world: World, list: RecordList) => Promise<Adapt>;

/** The Admin who has been able to sign in here the longest is never touched, nor any that was made here. */
const users: Adapter = async (world, list) => {
  const all = await readAll(world, list.resource, ['id', 'username', 'type']);
  const ids = all.map(({ id }) => Number(id));
  const marks = await findMarks(world, list.resource, 'id', ids);
  const keeper = await activeAdmins(world.db)
    .select('id')
    .where(
      'id',
      'in',
      world.db.selectFrom('sys_credentials').select('userId').where('hash', 'is not', null),
    )
    .orderBy('id')
    .executeTakeFirst();
  const admins = all.filter(({ id, type }) => type === Role.Admin && !marks.has(id));
  const kept = marks.get(keeper?.id)?.source;
  list.covers = (source) => source !== kept;

  return (raw, say, source) => {
    const name = fold(asText(raw.username));
    if (source === kept || admins.some(({ username }) => fold(asText(username)) === name)) {
      say(
        finding(
          'note',
          `"${asText(raw.username)}" is the name of an Admin here, who stays as they are`,
        ),
      );
      return undefined;
    }
    // Another system's numbers must not pick among the roles that were defined here.
    const user: Values = { ...raw, roles: undefined };
    if (asList(raw.roles).length > 0)
      say(finding('left', 'Roles are defined here, so give them anew under Users', 'roles'));
    // Every install gives the first id to its Admin, and nothing outside knows a user by id.
    if (keptId(raw) === 1 && admins.some(({ id }) => id === 1)) {
      say(finding('converted', "It has another id here, since 1 is the local Admin's", 'id'));
      user.id = user._id = null;
    }
    const type = asWhole(raw.type) ?? Role.User;
    const hasOwnPages = type !== Role.Admin && !ROLE_PAGES[type];
    const fixed = ROLE_PAGES[type];
    if (fixed && Array.isArray(raw.allowedPages) && !sameValue(raw.allowedPages, fixed))
      say(
        finding(
          'converted',
          `Their role opens ${fixed.join(', ')} here, whatever their list says`,
          'allowedPages',
        ),
      );
    // Null opens every page, and is taken for that only where a User plainly has it.
    const opensAll = raw.allowedPages === null && asWhole(raw.type) === Role.User;
    if (hasOwnPages && !opensAll && !Array.isArray(raw.allowedPages)) {
      const listed = objectIn(`{"pages":${asText(raw.allowedPages)}}`)?.pages;
      if (!Array.isArray(listed)) {
        say(
          finding('converted', 'It names no list of pages, and so has none here', 'allowedPages'),
        );
        user.allowedPages = [];
      }
    }
    return user;
  };
};

/** Amounts that came as text become numbers, since nothing could be worked out from them. */
function withNumbers(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withNumbers);
  if (!isObject(value) || asNumber(value) !== undefined) return asNumber(value) ?? value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, withNumbers(each)]));
}

const MOST_REMEMBERED = 5000;

/** Gives settings as they are to be stored. Equal ones become one object, and are judged once. */
async function settingsReader(world: World) {
  const byKey = async (name: string, key: string) =>
    new Map((await world.recordsOf(name)).map((record) => [record[key], record]));
  const [tables, types] = [await byKey('tables', 'tableId'), await byKey('game-types', 'id')];
  const currencies = await byKey('currencies', 'code');
  const known = new Map<string, { settings: Values; findings: Map<string, Finding[]> }>();

  function judge(settings: Values, code: string, gameType: unknown): Finding[] {
    const [read, digits] = [readSettings(settings), currencies.get(code)?.fractionDigits ?? 2];
    const family = types.get(gameType)?.family as Family | null;
    const setting = { family, money: { code, digits: Number(digits) } };
    const isRead = Object.keys(read.problems).length === 0;
    const faults = Object.values(isRead ? refusalsOf(read.settings, setting) : read.problems);
    return faults.map((fault) => finding('kept', inEnglish(fault), 'settings'));
  }

  return (row: Values, say: Say): Values => {
    const gameType = tables.get(asWhole(row.tableId))?.gameType;
    let { type } = row;
    if (isBlank(type) && gameType !== undefined)
      say(
        finding(
          'converted',
          `It had none, and is now its table's ${asText((type = gameType))}`,
          'type',
        ),
      );
    else if (gameType !== undefined && asWhole(type) !== gameType)
      say(finding('kept', `Its table has the game type ${asText(gameType)}`, 'type'));
    const given = objectIn(row.settings);
    if (!given) return { ...row, type };

    const text = JSON.stringify(given);
    if (known.size >= MOST_REMEMBERED) known.clear();
    const own = known.get(text) ?? {
      settings: withNumbers(given) as Values,
      findings: new Map<string, Finding[]>(),
    };
    const place = `${asText(gameType)} ${asText(row.currency)}`;
    const findings = own.findings.get(place) ?? [
      ...(JSON.stringify(own.settings) === text
        ? []
        : [finding('converted', 'Its amounts came as text, and are now numbers', 'settings')]),
      ...judge(own.settings, asText(row.currency), gameType),
    ];
    known.set(text, own);
    own.findings.set(place, findings);
    findings.forEach(say);
    return { ...row, type, settings: own.settings };
  };
}

const limits: Adapter = async (world) => {
  const read = await settingsReader(world);
  const templates = new Map(
    (await world.recordsOf('limits-templates')).map(({ id, limits: rows }) => [
      id,
      new Map((asList(rows) as TemplateRow[]).map((row) => [rowKey(row), row.settings])),
    ]),
  );
  return (raw, say) => {
    const row = isBlank(raw.settings) && rowKey(raw as unknown as TemplateRow);
    const settings = row && templates.get(asWhole(raw.templateId))?.get(row);
    if (settings) say(finding('converted', "It had none, and now has its template's", 'settings'));
    return read(settings ? { ...raw, settings } : raw, say);
  };
};

const templates: Adapter = async (world) => {
  const read = await settingsReader(world);
  return (raw, say) => {
    const given = objectIn(`{"rows":${asText(raw.limits ?? [])}}`)?.rows;
    if (!Array.isArray(given) || (raw.limits == null && asWhole(raw.limitsCount) !== 0)) {
      say(notBrought('the source lists it without its rows', 'limits'));
      return undefined;
    }
    const rows = given.flatMap((row: unknown, index) => {
      if (!isObject(row)) {
        say(finding('left', 'It is no row, and is left out', `limits.${index}`));
        return [];
      }
      const sayOfRow: Say = (each) => say({ ...each, field: `limits.${index}.${each.field}` });
      const own = read(row, sayOfRow);
      for (const name of ['tableId', 'type'].filter((each) => typeof own[each] === 'string')) {
        own[name] = asWhole(own[name]) ?? own[name];
        sayOfRow(finding('converted', 'It came as text', name));
      }
      return own;
    });
    return { ...raw, limits: rows, limitsCount: rows.length };
  };
};

export const ADAPTERS: Partial<Record<string, Adapter>> = {
  users,
  limits,
  'limits-templates': templates,
};
