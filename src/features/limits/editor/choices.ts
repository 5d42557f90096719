import { DEFAULT_TYPE } from '../../../../domain/limits/limit';
import { asText, isBlank, isKey, type Key, type Values } from '../../../../core/values';

/** All that the form holds besides the settings. */
export interface Choices {
  type?: number;
  partnerId?: number;
  tableId?: number;
  currency?: string;
  limitType: number;
  limitName: string;
  templateId?: Key;
}

export const asNumber = (value: unknown) => (isBlank(value) ? undefined : Number(value));

export const choicesOf = (limit: Values): Choices => ({
  type: asNumber(limit.type),
  partnerId: asNumber(limit.partnerId),
  tableId: asNumber(limit.tableId),
  currency: asText(limit.currency) || undefined,
  limitType: asNumber(limit.limitType) ?? DEFAULT_TYPE,
  limitName: asText(limit.limitName),
  templateId: isKey(limit.templateId) && limit.templateId ? limit.templateId : undefined,
});

const changeable = ({ limitType, limitName, templateId }: Choices): Values => ({
  limitType,
  limitName: limitName.trim() || null,
  templateId: templateId ?? null,
});

export function newLimit(choices: Choices, settings: Values | undefined): Values {
  const { partnerId, templateId } = choices;
  return templateId === undefined
    ? { ...choices, ...changeable(choices), settings }
    : { partnerId, templateId, limitType: DEFAULT_TYPE };
}

/** What was not touched goes back as it came. */
export function changedLimit(record: Values, choices: Choices, settings?: Values): Values {
  const before = changeable(choicesOf(record));
  const changes = Object.entries(changeable(choices)).filter(([name, now]) => now !== before[name]);
  return { ...record, ...Object.fromEntries(changes), ...(settings && { settings }) };
}
