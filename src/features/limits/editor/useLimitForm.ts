import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { objectIn } from '../../../../core/json';
import {
  asText,
  isKey,
  sameValue,
  type Key,
  type Problems,
  type Values,
} from '../../../../core/values';
import { EURO } from '../../../../domain/currencies/currency';
import { DEFAULT_TYPE, MAX_NAME_LENGTH, type Slot } from '../../../../domain/limits/limit';
import { asNumber, gameTypeOf, useFamilyOf, useMoney, useTables } from '../options';
import { rowsOf, useDefaultsQuery, useNeighbours, useTemplate } from './queries';
import { settingsOf, type Draft } from './settings/draft';
import { comparableOf, problemsUnder, review } from './settings/review';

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

const choicesOf = (limit: Values): Choices => ({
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

function newLimit(choices: Choices, settings: Values | undefined): Values {
  const { partnerId, templateId } = choices;
  return templateId === undefined
    ? { ...choices, ...changeable(choices), settings }
    : { partnerId, templateId, limitType: DEFAULT_TYPE };
}

/** What was not touched goes back as it came. */
function changedLimit(record: Values, choices: Choices, settings?: Values): Values {
  const before = changeable(choicesOf(record));
  const changes = Object.entries(changeable(choices)).filter(([name, now]) => now !== before[name]);
  return { ...record, ...Object.fromEntries(changes), ...(settings && { settings }) };
}

interface Edit {
  draft: Draft;
  /** The settings that the typing began from. */
  basis: Values | undefined;
}

/** Operator, table, currency and type are unique together, so one of them is left to choose. */
const copyOf = (limit: Values): Values => ({ ...limit, tableId: undefined, templateId: undefined });

/** As if typed over the original's defaults, so that another currency or game asks about them. */
function useCopiedAmounts(original?: Values): Edit | undefined {
  const { type, currency } = choicesOf(original ?? {});
  const { data: basis } = useQuery(useDefaultsQuery()(type, currency));
  const draft = objectIn(original?.settings);
  return draft && { draft, basis };
}

export type LimitForm = ReturnType<typeof useLimitForm>;

/** The state of the limit dialog, and all that follows from it. */
export function useLimitForm(
  record: Values | undefined,
  initial: Partial<Slot> = {},
  original?: Values,
) {
  const translate = useTranslate();
  const [opened, setOpened] = useState(() =>
    choicesOf(record ?? (original ? copyOf(original) : initial)),
  );
  const [chosen, setChosen] = useState(opened);
  const [typed, setEdit] = useState<Edit | 'defaults'>();
  const copied = useCopiedAmounts(original);
  const edit = typed === 'defaults' ? undefined : (typed ?? copied);
  const [serverErrors, setServerErrors] = useState<Problems>({});

  const tableType = gameTypeOf(useTables(chosen.tableId).options, chosen.tableId);
  const choices = { ...chosen, type: record ? chosen.type : (tableType ?? chosen.type) };
  const { type, partnerId, tableId, currency, limitType, limitName, templateId } = choices;
  const linked = templateId !== undefined;
  const fromTemplate = linked && !record;

  const defaults = useQuery(useDefaultsQuery()(record || linked ? undefined : type, currency));
  const basis = record ? (objectIn(record.settings) ?? {}) : defaults.data;
  const changed = edit !== undefined && !sameValue(settingsOf(edit.draft, currency), edit.basis);
  const sameBasis = sameValue(edit?.basis, basis);
  const own = edit && (changed || sameBasis) ? edit.draft : basis;

  const linking = linked && templateId !== opened.templateId;
  const template = useTemplate(linking ? templateId : undefined);
  const rows = template.data && rowsOf(template.data);
  const row = rows?.find((each) => Number(each.tableId) === tableId && each.currency === currency);
  const draft = linked ? (objectIn(row?.settings) ?? basis) : own;

  const neighbours = useNeighbours(partnerId, tableId);
  const neighbour = (code: string | undefined, ofType: number) =>
    neighbours.find((each) => each.currency === code && choicesOf(each).limitType === ofType);
  const isOther = (limit?: Values) => limit !== undefined && limit.id !== record?.id;
  const usual = limitType === DEFAULT_TYPE ? undefined : neighbour(currency, DEFAULT_TYPE);
  const money = useMoney().get(currency ?? '');
  const { problems, warnings } = review(draft ?? {}, {
    money,
    family: useFamilyOf()(type),
    inEuros: comparableOf(neighbour(EURO, limitType)?.settings),
    usual: comparableOf(isOther(usual) ? usual?.settings : undefined),
  });

  const required: (keyof Choices)[] = fromTemplate
    ? ['partnerId']
    : ['type', 'partnerId', 'tableId', 'currency'];
  const missing: Problems = {};
  for (const name of record ? [] : required.filter((each) => choices[each] === undefined)) {
    missing[name] = translate('validation.required', { field: translate(`limitFields.${name}`) });
  }
  const wrong: Problems = {};
  if (!fromTemplate && isOther(neighbour(currency, limitType))) {
    wrong[record ? 'limitType' : 'currency'] = translate('limitEditor.exists');
  }
  if (!fromTemplate && limitName.trim().length > MAX_NAME_LENGTH) {
    const field = translate('limitFields.limitName');
    wrong.limitName = translate('validation.maxLength', { field, limit: MAX_NAME_LENGTH });
  }
  if (record && rows && !row) wrong.templateId = translate('limitEditor.notInTemplate');
  const sendsSettings = !linked && (changed || !record);
  const settings = sendsSettings ? settingsOf(draft ?? {}, currency) : undefined;

  return {
    choices,
    draft,
    money,
    defaults,
    fromTemplate,
    /** For a template that was chosen in this dialog. Its rows are unknown if it cannot be read. */
    newTemplate: linking ? { rows, loading: template.isFetching } : undefined,
    /** The amounts were typed for other defaults than those of the present choices. */
    outdated: !linked && changed && basis !== undefined && !sameBasis,
    missing,
    errors: { ...serverErrors, ...wrong },
    review: {
      problems: { ...problemsUnder(serverErrors, 'settings'), ...problems },
      warnings: draft && !fromTemplate ? warnings : {},
    },
    isValid: Object.keys({ ...missing, ...wrong, ...(sendsSettings && problems) }).length === 0,
    body: record ? changedLimit(record, choices, settings) : newLimit(choices, settings),
    isDirty: () => (changed && typed !== undefined) || !sameValue(chosen, opened),
    setServerErrors,
    choose: (next: Partial<Choices>) => {
      setServerErrors({});
      setChosen({ ...choices, ...next });
    },
    /** Goes on from a newer record, with the values of `merged`. */
    restart: (latest: Values, merged: Values) => {
      setOpened(choicesOf(latest));
      setChosen(choicesOf(merged));
      setEdit({ draft: objectIn(merged.settings) ?? {}, basis: objectIn(latest.settings) ?? {} });
    },
    /** Without a draft, the defaults return. */
    setDraft: (next: Draft | undefined) => {
      setServerErrors({});
      setEdit(next === undefined ? 'defaults' : { draft: next, basis });
    },
  };
}
