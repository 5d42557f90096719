import { useMemo } from 'react';
import { useGetMany, useTranslate, type RaRecord } from 'react-admin';
import type { AuditItem } from '../../../../core/audit/wire';
import { groupedDigits } from '../../../../core/numbers';
import { asText } from '../../../../core/values';
import { amountLabel, amountsOf, differences, nameLabel } from '../../../../domain/limits/amounts';
import type { Settings } from '../../../../domain/limits/limit';
import { formatEuros } from '../../../../domain/limits/scaling';
import type { ChangeGroup } from '../../../../domain/limits/wire';
import { catalog } from '../../../../resources/catalog';
import { markedName } from '../../../crud/entity';
import { ONLY_NAMES, optionFor } from '../../../crud/useOptions';
import { inOwnWords } from '../../../i18n/language';
import { useCount } from '../../../ui/format';
import { useMoney, useTemplates } from '../options';

export type Span = [lowest: number, highest: number];

export function spanOf(all: Settings[]): Span | undefined {
  const amounts = all.flatMap((each) => [...amountsOf(each).values()]).sort((a, b) => a - b);
  const [lowest, highest] = [amounts[0], amounts.at(-1)];
  return lowest === undefined || highest === undefined ? undefined : [lowest, highest];
}

export const formatSpan = (span: Span): string => span.map(groupedDigits).join(' – ');

export const formatWorth = (span: Span, toEUR: number): string =>
  span.map((amount) => formatEuros(amount, toEUR)).join(' – ');

/** All of a limit in few words: each minimum beside its maximum, and the chips as one list. */
function summaryOf(settings: Settings): [label: string, text: string][] {
  const parts = new Map<string, number[]>();
  const lists = new Set<string>();
  for (const [path, amount] of amountsOf(settings)) {
    const [tab = '', name = ''] = path.split('.');
    const isEnd = (word: string) => word === 'min' || word === 'max';
    const isList = Array.isArray(settings[tab]);
    const label =
      isList || isEnd(name)
        ? nameLabel(tab)
        : isEnd(tab)
          ? nameLabel(name)
          : inOwnWords(amountLabel(path));
    if (isList) lists.add(label);
    const others = parts.get(label) ?? [];
    parts.set(label, [tab, name].includes('min') ? [amount, ...others] : [...others, amount]);
  }
  return [...parts].map(([label, amounts]) => [
    label,
    amounts.map(groupedDigits).join(lists.has(label) ? ' · ' : ' – '),
  ]);
}

export interface ValueLine {
  label: string;
  /** Only where a value is replaced. */
  before?: string;
  text: string;
}

export type Descriptions = ReturnType<typeof useDescriptions>;

/** Whatever names operators, tables and templates. */
type Named = Pick<ChangeGroup, 'operators' | 'tables'> &
  Partial<Pick<ChangeGroup, 'before' | 'after'>> & { templateId?: number };

function useNamesIn(groups: Named[], list: 'operators' | 'tables') {
  const ids = useMemo(() => [...new Set(groups.flatMap((group) => group[list]))], [groups, list]);
  const { data } = useGetMany<RaRecord>(
    list,
    { ids, meta: ONLY_NAMES },
    { enabled: ids.length > 0 },
  );
  return useMemo(
    () => new Map(data?.map((each) => [Number(each.id), markedName(catalog.get(list), each)])),
    [data, list],
  );
}

/** Puts a preview's ids and amounts into words. Its `items` name an operator that is still to be made. */
export function useDescriptions(groups: Named[], items: AuditItem[] = []) {
  const translate = useTranslate();
  const counted = useCount();
  const money = useMoney();
  const lists = {
    operators: useNamesIn(groups, 'operators'),
    tables: useNamesIn(groups, 'tables'),
  };
  const templates = useTemplates(
    groups.flatMap(({ before, after, templateId }) => [
      before?.templateId,
      after?.templateId,
      templateId,
    ]),
  ).options;
  const none = translate('limitsPreview.none');

  const madeName = (list: string, id: number) =>
    asText(items.find(({ resource, after }) => resource === list && after?.id === id)?.after?.name);
  const names = (list: keyof typeof lists, ids: number[]) =>
    ids.map((id) => lists[list].get(id) || madeName(list, id) || String(id));

  /** The name of one, or the number of several. */
  const inShort = (list: keyof typeof lists, ids: number[]) =>
    ids.length === 1 ? names(list, ids).join() : counted(`limitsPreview.${list}`, ids.length);

  const templateName = (id: number) => optionFor(templates, id).label;

  const detailsOf = (content: ChangeGroup['after']) => ({
    name: content?.limitName ?? none,
    templateId: content?.templateId ? templateName(content.templateId) : none,
  });

  /** What differs in a changed limit; all that a created or removed one holds. */
  function values({ before, after }: Pick<ChangeGroup, 'before' | 'after'>): ValueLine[] {
    const amount = (value?: number) => (value === undefined ? none : groupedDigits(value));
    const amounts =
      before && after
        ? differences(before.settings, after.settings).map((each) => ({
            label: amountLabel(each.path),
            before: amount(each.before),
            text: amount(each.after),
          }))
        : summaryOf((after ?? before)?.settings ?? {}).map(([label, text]) => ({ label, text }));
    const [old, now] = [detailsOf(before), detailsOf(after)];
    const others = (['name', 'templateId'] as const)
      .filter((part) => old[part] !== now[part])
      .map((part) => ({
        label: translate(`limitFields.${part}`),
        before: before && after ? old[part] : undefined,
        text: (after ? now : old)[part],
      }));
    return [...amounts.map((line) => ({ ...line, label: inOwnWords(line.label) })), ...others];
  }

  return { money, names, inShort, templateName, values };
}
