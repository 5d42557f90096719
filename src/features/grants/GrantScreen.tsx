import Add from '@mui/icons-material/Add';
import { Button, Card } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { KINDS } from '../../../core/grants/columns';
import { sameValue, type Values } from '../../../core/values';
import { useCapability } from '../../api/capabilities';
import { DialogHost } from '../../crud/useDialog';
import { PageActions } from '../../ui/PageActions';
import { useAddDialog } from './form/useAddDialog';
import { DeliveryStatus } from './ledger/DeliveryStatus';
import { FilterBar } from './list/FilterBar';
import { GrantTable } from './list/GrantTable';
import { RowActions } from './list/RowActions';
import { useGrantList } from './list/useGrantList';
import { forBackEnd, type Filter, type Provider } from './provider';

interface Props {
  provider: Provider;
  /** Buttons before Add. */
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

/** A provider's whole screen. Its filters stay out of the address, since one may be a secret. */
export function GrantScreen({ provider, actions, children }: Props) {
  const translate = useTranslate();
  const bundled = useCapability('grants');
  const { kind, checkNeeds } = provider;
  const filters = forBackEnd<Filter>(
    [...provider.filters, { name: 'delivery', only: 'bundled' }],
    bundled,
  );
  const [applied, setApplied] = useState<Values>({});
  const waits = !bundled && checkNeeds?.some((name) => !(name in applied));
  const list = useGrantList(
    KINDS[kind].path,
    applied,
    waits ? translate('freeSpins.checkFirst') : undefined,
  );
  const apply = (next: Values) =>
    sameValue(next, applied) && !waits ? list.reload() : setApplied(next);

  return (
    <DialogHost>
      <PageActions>
        {actions}
        <AddButton provider={provider} />
      </PageActions>
      <DeliveryStatus kind={kind} />
      {children}
      <Card>
        {filters.length > 0 && (
          <FilterBar filters={filters} checkNeeds={checkNeeds} applied={applied} onApply={apply} />
        )}
        <GrantTable
          list={list}
          columns={forBackEnd(provider.columns, bundled)}
          actions={(row) => <RowActions provider={provider} row={row} />}
        />
      </Card>
    </DialogHost>
  );
}
