import { useTranslate } from 'react-admin';
import { asList, asText, isBlank, isKey, type Values } from '../../../../core/values';
import { catalog } from '../../../../resources/catalog';
import { useCapability } from '../../../api/capabilities';
import { compareValues } from '../../../api/wireLists';
import { useResourceOptions, type Option } from '../../../crud/useOptions';
import { useOperators } from '../options';

const ALL = 'all';

export function partnersOf(operators: Option[], listed: Option[] = []): Option[] {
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
export function useOperatorFilter(draft: Values, change: (values: Values) => void) {
  const translate = useTranslate();
  const byPartner = useCapability('extras');
  const operators = useOperators();
  const listed = useResourceOptions(byPartner ? undefined : catalog.get('partners')).options;

  const chosen = asList(draft.partnerId);
  const narrows = byPartner || chosen.length > 0 || draft.emptyOperators;
  const partner = narrows ? draft.partnerGroupId : undefined;
  const hasPartner = !isBlank(partner);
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
  const some = translate('limitsList.someOperators', { count: chosen.length });
  const all = {
    value: ALL,
    label: translate('limitsList.allOperators', { count: offered.length }),
  };
  return {
    partner: {
      ...operators,
      options: operators.loading ? [] : partnersOf(operators.options, listed),
      value: partner,
      onChange: choosePartner,
    },
    operator: {
      ...operators,
      options: hasPartner ? [all, ...offered] : offered,
      value: isSome ? some : chosen.length === 1 ? chosen[0] : hasPartner ? ALL : undefined,
      clearable: !hasPartner,
      onChange: (id: unknown) =>
        id === ALL
          ? choosePartner(partner)
          : change({ partnerId: asList(id), emptyOperators: undefined }),
    },
  };
}
