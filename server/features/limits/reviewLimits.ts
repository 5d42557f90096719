import { faultAt, type Fault, type Faults } from '../../../core/faults/fault';
import { isObject, sameValue, type Values } from '../../../core/values';
import { sameAmounts } from '../../../domain/limits/amounts';
import { limitFault } from '../../../domain/limits/faults';
import { DEFAULT_TYPE, slotKey } from '../../../domain/limits/limit';
import { readSettings } from '../../../domain/limits/readSettings';
import { refusalsOf } from '../../../domain/limits/refusals';
import type { Change, Work } from '../../context';
import { forEachPaced } from '../../pace';
import { fieldError, refuseProblems } from '../../refusal';
import { checkSettings } from './checkSettings';
import { loadKnown, settingOf, slotName, tableName, type Known } from './known';
import { remembering } from './remembering';
import { asLimit, findTemplates, rowKey } from './store';

type Templates = Awaited<ReturnType<typeof findTemplates>>;

function settleGameType(known: Known, after: Values): Faults {
  const { tableId } = asLimit(after);
  const gameType = known.tables.get(tableId)?.gameType;
  after.type ??= gameType;
  if (after.type === gameType) return {};
  return {
    type: limitFault('limit.otherGame', {
      type: String(gameType),
      table: tableName(known, tableId),
    }),
  };
}

function takeFromTemplate(templates: Templates, before: Values | null, after: Values): Faults {
  const limit = asLimit(after);
  const row = templates.get(limit.templateId)?.get(rowKey(limit));
  if (!row) {
    return {
      templateId: limitFault('template.noRow', { table: limit.tableId, code: limit.currency }),
    };
  }
  if (limit.limitType !== DEFAULT_TYPE) return { limitType: limitFault('template.onlyDefault') };
  const staysLinked = before?.templateId === limit.templateId;
  const sent = isObject(after.settings) ? readSettings(after.settings).settings : row.settings;
  after.settings = row.settings;
  return staysLinked && !sameAmounts(sent, row.settings)
    ? { settings: limitFault('template.editedThere') }
    : {};
}

function settleSettings(known: Known, before: Values | null, after: Values): Faults {
  if (sameValue(before?.settings, after.settings)) return {};
  const setting = settingOf(known, asLimit(after));
  const { settings, problems } = checkSettings(after.settings as Values, setting, 'settings');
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
  const templates = await findTemplates(
    work,
    changes.flatMap(({ after }) => after?.templateId ?? []),
  );
  const problems = changes.map(({ before, after }): Faults => {
    if (!after) return {};
    const ofLink = after.templateId ? takeFromTemplate(templates, before, after) : {};
    if (Object.keys(ofLink).length > 0) return ofLink;
    return { ...settleGameType(known, after), ...settleSettings(known, before, after) };
  });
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
