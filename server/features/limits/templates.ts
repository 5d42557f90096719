import { coreFault, faultAt, type Faults } from '../../../core/faults/fault';
import { valueFault } from '../../../core/faults/validation';
import { asList, isBlank, type Values } from '../../../core/values';
import { sameAmounts } from '../../../domain/limits/amounts';
import { limitFault } from '../../../domain/limits/faults';
import type { TemplateRow } from '../../../domain/limits/limit';
import type { Body, Change, ResourceHooks, Work } from '../../context';
import { fieldError } from '../../refusal';
import { checkSettings, defaultsIn } from './checkSettings';
import { loadKnown, settingOf, tableName, type Known } from './known';
import { findLimits, findTemplates, limitChange, rowKey, rowsOfTemplate } from './store';

type SentRow = Omit<TemplateRow, 'settings'> & { settings?: Values };

function settleRows(known: Known, template: Values): void {
  const problems: Faults = {};
  template.limits = (asList(template.limits) as SentRow[]).map((row, index) => {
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
    return { ...row, settings: checked.settings };
  });
  if (Object.keys(problems).length > 0) throw fieldError(problems);
}

/** Linked limits follow their row. One whose row is gone is unlinked, and keeps its values. */
async function followTemplate(work: Work, template: Values): Promise<Change[]> {
  const rows = rowsOfTemplate(template);
  const linked = await findLimits(work, { templateId: [Number(template.id)] });
  return linked.flatMap((limit) => {
    const settings = rows.get(rowKey(limit))?.settings;
    if (settings && sameAmounts(settings, limit.settings)) return [];
    return limitChange(work, limit, settings ? { settings } : { templateId: null });
  });
}

export const templateHooks: ResourceHooks = {
  prepare: (template) => ({ ...template, limitsCount: asList(template.limits).length }),
  async review(work, changes) {
    const known = await loadKnown(work);
    const added: Change[][] = [];
    for (const { before, after } of changes) {
      if (after) settleRows(known, after);
      if (before && after) added.push(await followTemplate(work, after));
    }
    return added.flat();
  },
};

/** A new limit with a template and no table stands for one limit for each of the template's rows. */
export async function expandTemplate(work: Work, { input, encoding }: Body) {
  const templateId = Number(input.templateId);
  if (!Number.isSafeInteger(templateId) || templateId < 1 || !isBlank(input.tableId)) return;
  if (isBlank(input.partnerId)) throw fieldError({ partnerId: valueFault('required', 'Operator') });
  const template = (await findTemplates(work, [templateId])).get(templateId);
  if (!template)
    throw fieldError({
      templateId: coreFault('record.missing', { noun: 'template', id: templateId }),
    });
  const { tables } = await loadKnown(work);
  const rows = [...template.values()].filter(({ tableId }) => tables.has(tableId));
  if (rows.length === 0) {
    throw fieldError({ templateId: limitFault('template.outOfScope') });
  }
  return rows.map(({ tableId, currency, type }) => ({
    input: { ...input, tableId, currency, type, settings: null },
    encoding,
  }));
}
