import { DEFAULT_TYPE, limitTypeName } from '../../../../domain/limits/limit';
import { asText, type Values } from '../../../../core/values';
import { optionFor } from '../../../crud/useOptions';
import { useOperators, useTables } from '../options';

/** Such as "Aurora · Gold wheel · EUR · Default". */
export function useLimitName(limit: Values | undefined): string | undefined {
  const [operators, tables] = [useOperators().options, useTables().options];
  if (!limit) return undefined;
  return [
    optionFor(operators, limit.partnerId).label,
    optionFor(tables, limit.tableId).label,
    asText(limit.currency),
    limitTypeName(Number(limit.limitType ?? DEFAULT_TYPE)),
  ].join(' · ');
}
