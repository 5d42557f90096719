import Add from '@mui/icons-material/Add';
import { Button, Card } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import { textOf, utcOf } from '../../../core/loose';
import { asText, sameValue, type Values } from '../../../core/values';
import { KINDS } from '../../../domain/grants/columns';
import { catalog } from '../../../resources/catalog';
import { useCan } from '../../api/authProvider';
import { useProvider } from '../../api/dataProvider';
import { pagingIn, pagingParameters } from '../../crud/list/Pager';
import { useArrival } from '../../crud/tools/links';
import { useColumnChoice } from '../../crud/tools/preferences';
import { ColumnsButton, ExportButton, Toolbar, type ReadSheet } from '../../crud/tools/Toolbar';
import { DialogHost } from '../../crud/useDialog';
import { optionFor, optionsOf, type Option } from '../../crud/useOptions';
import { Can } from '../../ui/Can';
import { PageActions } from '../../ui/PageActions';
import { ChargedScreen } from './Charge';
import { DeliveryStatus } from './ledger/DeliveryStatus';
import { FilterBar } from './list/FilterBar';
import { deliveryOf, GrantTable, useFactLabel } from './list/GrantTable';
import { RowActions, useAddDialog } from './list/RowActions';
import { newestWith, PAGE_SIZE, useGrantList } from './list/useGrantList';
import { forBackEnd, type Fact, type Filter, type Provider } from './provider';

/** Reads a provider's list for its export: the columns on screen, of every matching row. */
function useGrantSheet(path: string, query: Values, shown: Fact[]): ReadSheet {
  const translate = useTranslate();
  const provider = useProvider();
  const labelOf = useFactLabel();
  const columns = shown.filter(({ as }) => as !== 'secret');

  function cellOf(fact: Fact, row: Values, operators: Option[]): unknown {
    const value = fact.value ? fact.value(row) : row[fact.name];
    if (fact.as === 'delivery') return translate(`grantLedger.delivery.${deliveryOf(row)}`);
    if (fact.as === 'operator') return row.operatorName ?? optionFor(operators, value).label;
    if (fact.as === 'time' && utcOf(value)) return utcOf(value).slice(0, 19).replace('T', ' ');
    if (typeof value === 'boolean') return translate(value ? 'crud.yes' : 'crud.no');
    return typeof value === 'number' ? value : textOf(value);
  }

  return async (signal, onProgress) => {
    const rows = await provider.getAllGrants({ path, query, onProgress }, { signal });
    // Without their names, operators go by their ids.
    const named = columns.some(({ as }) => as === 'operator')
      ? await provider.getOptions('operators', { signal }).catch(() => undefined)
      : undefined;
    signal.throwIfAborted();
    const operators = optionsOf(catalog.get('operators'), named?.data ?? []);
    return {
      header: columns.map(labelOf),
      rows: newestWith(rows, query.status).map((row) =>
        columns.map((fact) => cellOf(fact, row, operators)),
      ),
    };
  };
}

const LEDGER_FILTERS = (['delivery', 'startDate', 'endDate'] as const).map((name): Filter => ({
  name,
  only: 'bundled',
}));

/** The filters that a link may hold, as text. */
const linkable = (filters: Filter[], read: (name: string) => unknown) =>
  Object.fromEntries(
    filters
      .map(({ name }) => [name, asText(read(name))] as const)
      .filter(([name, text]) => name !== 'secret' && text !== ''),
  );

/** A provider's list. It starts from the address, and then keeps the address up to date. */
function GrantCard({ provider }: { provider: Provider }) {
  const translate = useTranslate();
  const hasLedger = useCan('hasLedger');
  const [address, setAddress] = useSearchParams();
  const { kind, checkNeeds } = provider;
  const { path, page } = KINDS[kind];
  const reveals = useCan('reveal', page);
  const filters = forBackEnd<Filter>([...provider.filters, ...LEDGER_FILTERS], hasLedger).filter(
    ({ name }) => reveals || name !== 'secret',
  );
  const [applied, setApplied] = useState<Values>(() =>
    linkable(filters, (name) => address.get(name)),
  );
  const waits = !hasLedger && checkNeeds?.some((name) => !(name in applied));
  const waiting = waits ? translate('freeSpins.checkFirst') : undefined;
  const [add, grants] = [useAddDialog(provider), useCan('create', page)];
  const list = useGrantList(path, applied, {
    waiting,
    start: pagingIn(address, PAGE_SIZE),
    onCreate: grants ? () => add() : undefined,
  });
  const apply = (next: Values) =>
    sameValue(next, applied) && !waits ? list.reload() : setApplied(next);

  const parameters = {
    ...linkable(filters, (name) => applied[name]),
    ...pagingParameters(list.pager, PAGE_SIZE),
  };
  const search = new URLSearchParams(parameters).toString();
  const showInAddress = useEffectEvent((wanted: string) => {
    if (wanted !== address.toString()) setAddress(wanted, { replace: true });
  });
  useEffect(() => showInAddress(search), [search]);

  const labelOf = useFactLabel();
  const columns = forBackEnd(provider.columns, hasLedger).map((fact) => ({
    ...fact,
    label: labelOf({ name: fact.name }),
  }));
  const { shown } = useColumnChoice(columns);
  const read = useGrantSheet(path, applied, shown);

  return (
    <Card>
      {filters.length > 0 && <FilterBar {...{ filters, checkNeeds, applied }} onApply={apply} />}
      <Toolbar
        parameters={parameters}
        hasSecrets={'secret' in applied}
        onApply={filters.length > 0 ? setAddress : undefined}
      >
        <ColumnsButton columns={columns} />
        <Can verb="export" on={page}>
          <ExportButton
            read={read}
            of={{ resource: `${kind}-grants`, filter: applied, secrets: ['secret'] }}
            disabled={waits}
          />
        </Can>
      </Toolbar>
      <GrantTable
        list={list}
        columns={shown}
        actions={(row) => <RowActions provider={provider} row={row} />}
      />
    </Card>
  );
}

interface Props {
  provider: Provider;
  /** Buttons before Add. Like it, they are for those who may grant. */
  actions?: ReactNode;
  /** Notices above the list. */
  children?: ReactNode;
}

function AddButton({ provider }: Props) {
  const translate = useTranslate();
  const add = useAddDialog(provider);
  return (
    <Button variant="contained" startIcon={<Add />} onClick={() => add()}>
      {translate(`freeSpins.add.${provider.kind}`)}
    </Button>
  );
}

/** A provider's whole screen. */
export function GrantScreen({ provider, actions, children }: Props) {
  const arrival = useArrival();
  return (
    <ChargedScreen>
      <DialogHost>
        <Can verb="create" on={KINDS[provider.kind].page}>
          <PageActions>
            {actions}
            <AddButton provider={provider} />
          </PageActions>
        </Can>
        <DeliveryStatus kind={provider.kind} />
        {children}
        <GrantCard key={arrival} provider={provider} />
      </DialogHost>
    </ChargedScreen>
  );
}
