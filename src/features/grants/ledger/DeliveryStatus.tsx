import { Alert, Button } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import { KINDS, type GrantKind } from '../../../../domain/grants/columns';
import { DELIVERIES } from '../../../../domain/grants/wire';
import { useCan } from '../../../api/authProvider';
import { useGrantQuery, useReload } from '../list/useGrantList';
import { LedgerDialog } from './LedgerDialog';

/** Says how many grants of a kind are pending or unknown, and leads to them. Silent if none is. */
export function DeliveryStatus({ kind }: { kind: GrantKind }) {
  const translate = useTranslate();
  const reload = useReload();
  const hasLedger = useCan('hasLedger');
  // A link such as `?wazdan=unknown` opens those deliveries.
  const [address, setAddress] = useSearchParams();
  const [opened, setOpened] = useState(
    DELIVERIES.find((each) => hasLedger && each === address.get(kind)),
  );
  const { data } = useGrantQuery('/grants', { kind, limit: 1 }, hasLedger);
  const { pending = 0, unknown = 0 } = data?.counts ?? {};

  // Lists that do not poll may count these grants, as a campaign counts its players.
  const wasPending = useRef(false);
  useEffect(() => {
    if (wasPending.current && pending === 0) reload();
    wasPending.current = pending > 0;
  }, [pending, reload]);

  const noun = kind === 'campaign' ? 'grantLedger.campaigns' : 'grantLedger.grants';
  const summary = Object.entries({ unknown, pending })
    .filter(([, count]) => count > 0)
    .map(([name, count]) =>
      translate(`grantLedger.${name}`, { what: translate(noun, { smart_count: count }) }),
    );
  return (
    <>
      {summary.length > 0 && (
        <Alert
          severity={unknown > 0 ? 'warning' : 'info'}
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a count that changes must not interrupt
          role="status"
          sx={{ mb: 2 }}
          action={
            <Button
              size="small"
              color="inherit"
              onClick={() => setOpened(unknown > 0 ? 'unknown' : 'pending')}
            >
              {translate('grantLedger.review')}
            </Button>
          }
        >
          {summary.join(', ')}
        </Alert>
      )}
      {opened && (
        <LedgerDialog
          title={translate('grantLedger.title', { provider: KINDS[kind].label })}
          kind={kind}
          first={opened}
          onClose={() => {
            setOpened(undefined);
            if (address.has(kind)) setAddress({}, { replace: true });
          }}
        />
      )}
    </>
  );
}
