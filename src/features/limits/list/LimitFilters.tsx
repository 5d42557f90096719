import { useTranslate } from 'react-admin';
import { TextInput } from '../../../../core/fields/text/view';
import { asList, asText, isBlank, isKey, type Values } from '../../../../core/values';
import { useCan } from '../../../api/authProvider';
import { compareValues } from '../../../api/wireLists';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { useFilterDraft } from '../../../crud/list/useFilterDraft';
import { FilterForm } from '../../../crud/list/FilterForm';
import { useListFilters } from '../../../crud/list/useRows';
import type { Option } from '../../../crud/useOptions';
import { useDebugTools } from '../../../ui/useDebugTools';
import { gameTypeOf, tablesOfType, useOperators, usePartners, useSelects } from '../options';
import { AsOfInput, PastNotice } from './past';

const ALL = 'all';

export const AMOUNT_FILTERS = ['driftOver', 'tableMaxFrom', 'tableMaxTo'];

const DECIMAL = { kind: 'decimal' } as const;

export const narrows = (filter: Values) =>
  Object.keys(filter).some((name) => name !== 'emptyOperators');

/** An existing back end may withhold its list of partners, and then their operators name them. */
export function partnersOf(operators: Option[], listed: Option[]): Option[] {
  const named = operators.flatMap(({ group, hint }) =>
    group && isKey(group) ? { value: group, label: hint || String(group) } : [],
  );
  const byId = new Map([...named, ...listed].map((each) => [String(each.value), each]));
  return [...byId.values()].sort((a, b) => compareValues(a.label, b.label));
}

/**
 * The props of the Partner and Operator selects. An existing back end cannot filter by partner,
 * so it is sent the partner's operators, or `emptyOperators` when there are none.
 */
function useOperatorFilter(draft: Values, change: (values: Values) => void) {
  const translate = useTranslate();
  const byPartner = useCan('hasExtras');
  const chosen = asList(draft.partnerId);
  const narrows = byPartner || chosen.length > 0 || draft.emptyOperators;
  const partner = narrows ? draft.partnerGroupId : undefined;
  const hasPartner = !isBlank(partner);
  const operators = useOperators(chosen[0], partner);
  const partners = usePartners(partner);
  const membersOf = (id: unknown) =>
    operators.options.filter(({ group }) => asText(group) === asText(id));
  const offered = hasPartner ? membersOf(partner) : operators.options;

  function choosePartner(id: unknown) {
    const members = byPartner || isBlank(id) ? undefined : membersOf(id).map(({ value }) => value);
    const emptyOperators = members?.length === 0 || undefined;
    change({ partnerGroupId: id, partnerId: members, emptyOperators });
  }

  // Only a link can name several operators without naming all of a partner's.
  const isSome = chosen.length > 1 && !(hasPartner && chosen.length === offered.length);
  const some = translate('limitsPreview.operators', { count: chosen.length });
  const all = translate('limitsList.allOperators', { count: operators.total ?? offered.length });
  return {
    partner: {
      ...partners,
      // A partner chosen before its operators are known would seem to have none.
      options:
        !byPartner && operators.loading ? [] : partnersOf(operators.options, partners.options),
      value: partner,
      onChange: choosePartner,
    },
    operator: {
      ...operators,
      options: hasPartner ? [{ value: ALL, label: all }, ...offered] : offered,
      value: isSome ? some : chosen.length === 1 ? chosen[0] : hasPartner ? ALL : undefined,
      clearable: !hasPartner,
      onChange: (id: unknown) =>
        id === ALL
          ? choosePartner(partner)
          : change({ partnerId: asList(id), emptyOperators: undefined }),
    },
  };
}

export function LimitFilters() {
  const translate = useTranslate();
  const rawValues = useDebugTools();
  const extras = useCan('hasExtras');
  const { draft, problems, unsearched, change, search, reset } = useFilterDraft(undefined, [
    'partnerGroupId',
  ]);
  function changeAll(values: Values) {
    for (const [name, value] of Object.entries(values)) change({ name }, value);
  }
  const { partner, operator } = useOperatorFilter(draft, changeAll);
  const { asOf } = useListFilters().declared;
  const selects = useSelects(draft);
  const tables = selects.tableId.options;

  const filter = (name: string) => ({
    label: translate(`limitFields.${name === 'tableId' ? 'table' : name}`),
    value: draft[name],
    error: problems[name],
    rawValues,
    onChange: (value: unknown) => change({ name }, value),
  });
  const select = (name: keyof typeof selects) => ({ ...filter(name), ...selects[name] });
  function chooseGameType(type: unknown) {
    const fits = !type || (gameTypeOf(tables, draft.tableId) ?? type) === type;
    changeAll(fits ? { type } : { type, tableId: undefined });
  }

  return (
    <>
      <FilterForm unsearched={unsearched} onSearch={search} onReset={reset}>
        <OptionSelect {...select('type')} onChange={chooseGameType} />
        <OptionSelect {...filter('partnerGroupId')} {...partner} />
        <OptionSelect {...filter('partnerId')} {...operator} />
        <OptionSelect {...select('tableId')} options={tablesOfType(tables, draft.type)} />
        <OptionSelect {...select('currency')} />
        <OptionSelect {...select('limitType')} />
        {extras && <OptionSelect {...select('templateId')} />}
        {extras &&
          AMOUNT_FILTERS.map((name) => <TextInput key={name} {...filter(name)} field={DECIMAL} />)}
        {extras && <AsOfInput {...filter('asOf')} />}
      </FilterForm>
      {extras && <PastNotice asOf={asOf} more={translate('limitsList.todaysRates')} />}
    </>
  );
}
