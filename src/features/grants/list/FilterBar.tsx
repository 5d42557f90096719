import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { TextInput } from '../../../../core/fields/text/view';
import { isBlank, type Values } from '../../../../core/values';
import { splitIds } from '../../../../domain/grants/readGrant';
import { DELIVERIES } from '../../../../domain/grants/wire';
import { catalog } from '../../../../resources/catalog';
import { useCan } from '../../../api/authProvider';
import { PERIOD } from '../../../api/periods';
import { OptionSelect, RecordSelect } from '../../../crud/inputs/OptionSelect';
import { InstantPeriod } from '../../../crud/inputs/PeriodFilter';
import { filtersDiffer, SearchBar } from '../../../crud/list/FilterForm';
import { Muted } from '../../../ui/layout';
import { asWordOptions } from '../options';
import type { Filter, Provider } from '../provider';
import { useFactLabel } from './GrantTable';

interface InputProps {
  filter: Filter;
  value: unknown;
  onChange: (value: unknown) => void;
}

function FilterInput({ filter: { name, choices = [] }, value, onChange }: InputProps) {
  const translate = useTranslate();
  const input = { label: useFactLabel()({ name }), value, onChange };
  if (name === 'operatorId') return <RecordSelect {...input} resource={catalog.get('operators')} />;
  if (name === 'status') return <OptionSelect {...input} options={asWordOptions(choices)} />;
  if (name === 'delivery') {
    const options = DELIVERIES.map((each) => ({
      value: each,
      label: translate(`grantLedger.delivery.${each}`),
    }));
    return <OptionSelect {...input} options={options} />;
  }
  if (name === 'secret') return <TextInput {...input} field={{ kind: 'text', secret: true }} />;
  const placeholder = name === 'playerIds' ? translate('freeSpins.commaSeparated') : undefined;
  return <TextInput {...input} placeholder={placeholder} />;
}

function tidied(draft: Values): Values {
  const values = Object.entries({ ...draft, playerIds: splitIds(draft.playerIds).join() }).map(
    ([name, value]) => [name, typeof value === 'string' ? value.trim() : value] as const,
  );
  return Object.fromEntries(values.filter(([, value]) => !isBlank(value)));
}

interface Props extends Pick<Provider, 'filters' | 'checkNeeds'> {
  applied: Values;
  onApply: (filters: Values) => void;
}

export function FilterBar({ filters, checkNeeds, applied, onApply }: Props) {
  const translate = useTranslate();
  const hasLedger = useCan('hasLedger');
  const [draft, setDraft] = useState(applied);
  const wanted = tidied(draft);
  const isComplete = checkNeeds?.every((name) => name in wanted) ?? true;

  function search() {
    // The ledger can be exported by any part of what Check needs.
    if (!isComplete && !hasLedger) return false;
    onApply(wanted);
    return true;
  }

  function change(name: Filter['name'], value: unknown) {
    setDraft({ ...draft, [name]: value });
    // The ledger can be narrowed by any one select, so those need no button.
    const isInstant = name === 'status' || (hasLedger && ['delivery', 'operatorId'].includes(name));
    if (isInstant) onApply(tidied({ ...(hasLedger ? draft : applied), [name]: value }));
  }

  return (
    <SearchBar
      searchLabel={checkNeeds && translate('freeSpins.check')}
      canSearch={isComplete}
      actions={
        !isComplete && (
          <Muted sx={{ alignSelf: 'center' }}>{translate('freeSpins.checkNeeds')}</Muted>
        )
      }
      unsearched={filtersDiffer(wanted, tidied(applied))}
      onSearch={search}
      onReset={() => {
        setDraft({});
        onApply({});
      }}
    >
      {filters
        .filter(({ name }) => !PERIOD.some((bound) => bound.name === name))
        .map((filter) => (
          <FilterInput
            key={filter.name}
            filter={filter}
            value={draft[filter.name]}
            onChange={(value) => change(filter.name, value)}
          />
        ))}
      {hasLedger && (
        <InstantPeriod
          isCompact
          label={translate('period.granted')}
          values={draft}
          onChange={(period) => {
            setDraft({ ...draft, ...period });
            onApply(tidied({ ...draft, ...period }));
          }}
        />
      )}
    </SearchBar>
  );
}
