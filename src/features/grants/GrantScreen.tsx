import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { DialogHost } from '../../crud/useDialog';
import { PageActions } from '../../ui/PageActions';
import { useAddDialog } from './list/RowActions';
import { DeliveryStatus } from './ledger/DeliveryStatus';
import { GrantCard } from './list/GrantCard';
import type { Provider } from './provider';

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

/** Changes with each link, saved filter or step back, but not when the list rewrites its address. */
function useArrival(): string {
  const [{ key }, type] = [useLocation(), useNavigationType()];
  const [arrival, setArrival] = useState(key);
  if (type !== NavigationType.Replace && key !== arrival) setArrival(key);
  return arrival;
}

/** A provider's whole screen. */
export function GrantScreen({ provider, actions, children }: Props) {
  const arrival = useArrival();
  return (
    <DialogHost>
      <PageActions>
        {actions}
        <AddButton provider={provider} />
      </PageActions>
      <DeliveryStatus kind={provider.kind} />
      {children}
      <GrantCard key={arrival} provider={provider} />
    </DialogHost>
  );
}
