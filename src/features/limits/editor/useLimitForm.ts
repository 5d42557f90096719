import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { EURO } from '../../../../core/currencies/currency';
import { objectIn } from '../../../../core/json';
import { DEFAULT_TYPE, MAX_NAME_LENGTH, type Slot } from '../../../../core/limits/limit';
import { sameValue, type Problems, type Values } from '../../../../core/values';
import { gameTypeOf, useFamilyOf, useMoney, useTables } from '../options';
import { changedLimit, choicesOf, newLimit, type Choices } from './choices';
import { defaultsQuery, rowsOf, useNeighbours, useTemplate } from './queries';
import { settingsOf, type Draft } from './settings/draft';
import { comparableOf, problemsUnder, review } from './settings/review';

interface Edit {
  draft: Draft;
  /** The settings that the typing began from. */
  basis: Values | undefined;
}

export type LimitForm = ReturnType<typeof useLimitForm>;

/** The state of the limit dialog, and all that follows from it. */
export function useLimitForm(record: Values | undefined, initial: Partial<Slot> = {}) {
  const translate = useTranslate();
  const [opened, setOpened] = useState(() => choicesOf(record ?? initial));
  const [chosen, setChosen] = useState(opened);
  const [edit, setEdit] = useState<Edit>();
  const [serverErrors, setServerErrors] = useState<Problems>({});

  const tableType = gameTypeOf(useTables().options, chosen.tableId);
  const choices = { ...chosen, type: record ? chosen.type : (tableType ?? chosen.type) };
  const { type, partnerId, tableId, currency, limitType, limitName, templateId } = choices;
  const linked = templateId !== undefined;
  const fromTemplate = linked && !record;

  const defaults = useQuery(defaultsQuery(record || linked ? undefined : type, currency));
  const basis = record ? (objectIn(record.settings) ?? {}) : defaults.data;
  const changed = edit !== undefined && !sameValue(settingsOf(edit.draft), edit.basis);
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
  const settings = sendsSettings ? settingsOf(draft ?? {}) : undefined;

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
    isDirty: () => changed || !sameValue(chosen, opened),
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
      setEdit(next === undefined ? undefined : { draft: next, basis });
    },
  };
}
