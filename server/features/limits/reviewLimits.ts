import { faultAt, type Fault, type Faults } from '../../../core/faults/fault';
import { valueFault } from '../../../core/faults/validation';
import { asList, isBlank, isObject, sameValue, type Key, type Values } from '../../../core/values';
import { sameAmounts } from '../../../domain/limits/amounts';
import { limitFault } from '../../../domain/limits/faults';
import {
  DEFAULT_TYPE,
  defaultSettings,
  slotKey,
  type Family,
  type Money,
  type Settings,
  type TemplateRow,
} from '../../../domain/limits/limit';
import { readSettings, refusalsOf, type Setting } from '../../../domain/limits/readSettings';
import { roundMultiplier, scale } from '../../../domain/limits/scaling';
import type { Body, Change, Planning, ResourceHooks, Work } from '../../context';
import { forEachPaced, remembering } from '../../pace';
import { fieldError, refuseProblems } from '../../refusal';
import { reachesOthers, unscoped } from '../../scope';
import { loadKnown, rated, settingOf, slotName, tableName, type Known } from './known';
import {
  asLimit,
  findTemplates,
  haveSameAmounts,
  limitChange,
  limitRows,
  limitsIn,
  needTemplate,
  rowKey,
  rowsOfTemplate,
} from './store';

/** Settings as they are to be stored, and their problems by path under `prefix`. */
function checkSettings(raw: Values, setting: Setting, prefix: string) {
  const { settings, problems: unread } = readSettings(raw, setting.money?.code);
  const found = Object.keys(unread).length > 0 ? unread : refusalsOf(settings, setting);
  const problems: Faults = {};
  for (const [path, text] of Object.entries(found)) {
    problems[path === 'tabs' ? prefix : `${prefix}.${path}`] = text;
  }
  return { settings, problems };
}

export function defaultsIn(money: Money | undefined, family?: Family | null): Settings {
  const inEuros = defaultSettings(family);
  return money ? scale(inEuros, roundMultiplier([inEuros], { toEUR: 1 }, rated(money))) : inEuros;
}

type Templates = Awaited<ReturnType<typeof findTemplates>>;

function settleGameType(known: Known, before: Values | null, after: Values): Faults {
  const { tableId } = asLimit(after);
  const gameType = known.tables.get(tableId)?.gameType;
  after.type ??= gameType;
  // A pulled limit may have another, which no edit could mend.
  if (after.type === gameType || after.type === before?.type) return {};
  const table = tableName(known, tableId);
  return { type: limitFault('limit.otherGame', { type: String(gameType), table }) };
}

// The limits of a large undo share their settings.
const editedOnce = remembering<boolean>();
const checkedOnce = remembering<ReturnType<typeof checkSettings>>();

function takeFromTemplate(templates: Templates, before: Values | null, after: Values): Faults {
  const limit = asLimit(after);
  const row = templates.get(limit.templateId)?.get(rowKey(limit));
  const { tableId: table, currency: code } = limit;
  if (!row) return { templateId: limitFault('template.noRow', { table, code }) };
  if (limit.limitType !== DEFAULT_TYPE) return { limitType: limitFault('template.onlyDefault') };
  const staysLinked = before?.templateId === limit.templateId;
  const sent = after.settings;
  after.settings = row.settings;
  const isEdited = () => isObject(sent) && !sameAmounts(readSettings(sent).settings, row.settings);
  return staysLinked && editedOnce([sent, row.settings], isEdited)
    ? { settings: limitFault('template.editedThere') }
    : {};
}

function settleSettings(known: Known, before: Values | null, after: Values): Faults {
  if (sameValue(before?.settings, after.settings)) return {};
  const setting = settingOf(known, asLimit(after));
  const { settings, problems } = checkedOnce([after.settings, setting.money, setting.family], () =>
    checkSettings(after.settings as Values, setting, 'settings'),
  );
  after.settings = settings;
  return problems;
}

export async function nameDuplicates(work: Work, [first = {}, ...others]: Values[]) {
  const [limit, count] = [slotName(await loadKnown(work), asLimit(first)), others.length];
  return count > 0
    ? limitFault('limit.severalExist', { limit, count })
    : limitFault('limit.exists', { limit });
}

/** Completes limits that are saved one by one, and holds them to the rules. */
export async function reviewLimits(work: Work, changes: Change[]): Promise<undefined> {
  if (changes.every(({ after }) => !after)) return;
  const known = await loadKnown(work);
  const templateIds = changes.flatMap(({ after }) => after?.templateId ?? []);
  const templates = await findTemplates(work, templateIds);
  function problemsOf({ before, after }: Change): Faults {
    if (!after) return {};
    const ofLink = after.templateId ? takeFromTemplate(templates, before, after) : {};
    if (Object.keys(ofLink).length > 0) return ofLink;
    return { ...settleGameType(known, before, after), ...settleSettings(known, before, after) };
  }
  const problems: Faults[] = [];
  await forEachPaced(changes, (change) => problems.push(problemsOf(change)));
  refuseProblems(problems, 400);
}

const MAX_CAUSES = 20;

/** Holds the limits of a bulk call to the rules. Equal settings in one currency and game are checked once. */
export async function limitsChecker(work: Work) {
  const [known, once] = [await loadKnown(work), remembering<void>()];
  return async (changes: Change[]) => {
    const causes: [string, Fault][] = [];
    await forEachPaced(changes, ({ after }) => {
      if (!after || causes.length >= MAX_CAUSES) return;
      const limit = asLimit(after);
      const { money, family } = settingOf(known, limit);
      once([limit.settings, money, family], () => {
        const [cause] = Object.values(refusalsOf(limit.settings, { money, family }));
        if (cause) causes.push([slotKey(limit), faultAt(slotName(known, limit), cause)]);
      });
    });
    if (causes.length > 0) throw fieldError(Object.fromEntries(causes));
  };
}

type SentRow = Omit<TemplateRow, 'settings'> & { settings?: Values };

async function settleRows(known: Known, template: Values): Promise<void> {
  const [problems, rows]: [Faults, SentRow[]] = [{}, []];
  await forEachPaced((asList(template.limits) as SentRow[]).entries(), ([index, row]) => {
    const setting = settingOf(known, row);
    const raw = row.settings ?? defaultsIn(setting.money, setting.family);
    const checked = checkSettings(raw, setting, `limits.${index}.settings`);
    const gameType = known.tables.get(row.tableId)?.gameType;
    if (row.type !== gameType) {
      checked.problems[`limits.${index}.type`] = limitFault('template.otherGame', {
        type: String(gameType),
      });
    }
    for (const [path, fault] of Object.entries(checked.problems)) {
      problems[path] = faultAt(`${tableName(known, row.tableId)}, ${row.currency}`, fault);
    }
    rows.push({ ...row, settings: checked.settings });
  });
  template.limits = rows;
  if (Object.keys(problems).length > 0) throw fieldError(problems);
}

/** Linked limits follow their row. One whose row is gone is unlinked, and keeps its values. */
async function* followTemplate(read: Planning, template: Values) {
  const rows = rowsOfTemplate(template);
  // Everyone's, so that the engine refuses an edit that would change another's limit.
  const all = unscoped(read);
  const linked = await limitsIn(all, limitRows(all, { templateId: [Number(template.id)] }));
  read.progress.expect(linked.count);
  for await (const limits of linked.parts()) {
    const changes: Change[] = [];
    await forEachPaced(limits, (limit) => {
      const settings = rows.get(rowKey(limit))?.settings;
      if (settings && haveSameAmounts(settings, limit.settings)) return;
      changes.push(limitChange(read, limit, settings ? { settings } : { templateId: null }));
    });
    read.progress.advance(limits.length - changes.length);
    yield changes;
  }
}

const rowsAt = (tables: Key[], template: Values | null) =>
  (asList(template?.limits) as SentRow[]).filter(({ tableId }) => tables.includes(tableId));

export const templateHooks: ResourceHooks = {
  prepare: (template) => ({ ...template, limitsCount: asList(template.limits).length }),
  async review(work, changes) {
    const tables = work.actor.scope.table;
    for (const { resource, before, after } of changes) {
      // Saving would drop the rows that were left out of the form, and a preview would show them.
      if (tables && rowsAt(tables, before).length < asList(before?.limits).length)
        throw reachesOthers(resource);
      if (after) await settleRows(await loadKnown(work), after);
    }
    return undefined;
  },
  async present({ actor: { scope } }, templates) {
    if (!scope.table) return;
    for (const template of templates) {
      const limits = rowsAt(scope.table, template);
      Object.assign(template, { limits, limitsCount: limits.length });
    }
  },
  async *follow(read, changes) {
    for (const { before, after } of changes)
      if (before && after) yield* followTemplate(read, after);
  },
};

/** A new limit with a template and no table stands for one limit for each of the template's rows. */
export async function expandTemplate(work: Work, { input, encoding }: Body) {
  const templateId = Number(input.templateId);
  if (!Number.isSafeInteger(templateId) || templateId < 1 || !isBlank(input.tableId)) return;
  if (isBlank(input.partnerId)) throw fieldError({ partnerId: valueFault('required', 'Operator') });
  const template = await needTemplate(work, templateId, templateId);
  const { tables } = await loadKnown(work);
  const rows = [...template.values()].filter(({ tableId }) => tables.has(tableId));
  if (rows.length === 0) throw fieldError({ templateId: limitFault('template.outOfScope') });
  return rows.map(({ tableId, currency, type }) => ({
    input: { ...input, tableId, currency, type, settings: null },
    encoding,
  }));
}
