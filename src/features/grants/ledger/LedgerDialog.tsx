import { Box, Button, Paper, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { GrantKind } from '../../../../domain/grants/columns';
import { DELIVERIES, type Delivery } from '../../../../domain/grants/wire';
import type { Values } from '../../../../core/values';
import { Modal } from '../../../ui/Modal';
import { GrantTable } from '../list/GrantTable';
import { useGrantList } from '../list/useGrantList';
import { ledgerFacts } from './ledgerFacts';
import { SettleDialog } from './SettleDialog';
import { isUnknown, useSelection } from './useSelection';

interface Props {
  title: string;
  kind: GrantKind;
  campaignId?: unknown;
  /** The tab that it opens on. */
  first?: Delivery;
  onClose: () => void;
}

// Here the reason is what people came to read.
const WHOLE_REASONS = { '& table td small': { whiteSpace: 'normal', minWidth: 200 } };

export function LedgerDialog({ title, kind, campaignId, first, onClose }: Props) {
  const translate = useTranslate();
  const [delivery, setDelivery] = useState<Delivery | ''>(first ?? '');
  const [settling, setSettling] = useState<Values[]>();
  const list = useGrantList('/grants', { kind, campaignId, delivery });
  const selection = useSelection(list, { kind, campaignId });
  const labelOf = (each: Delivery) =>
    translate(`grantLedger.delivery.${each}`) + (list.counts ? ` (${list.counts[each]})` : '');

  return (
    <Modal
      title={title}
      width={1180}
      footer={selection.bar}
      actions={
        selection.bar && (
          <Button
            variant="contained"
            disabled={selection.grants.length === 0}
            onClick={() => setSettling(selection.grants)}
          >
            {translate('grantLedger.settleSelected')}
          </Button>
        )
      }
      onClose={onClose}
    >
      <Box sx={{ mt: -1.5, minHeight: 360 }}>
        <Tabs
          value={delivery}
          variant="scrollable"
          aria-label={translate('freeSpins.fields.delivery')}
          onChange={(_, next: Delivery | '') => setDelivery(next)}
        >
          <Tab value="" label={translate('grantLedger.all')} />
          {DELIVERIES.map((each) => (
            <Tab key={each} value={each} label={labelOf(each)} />
          ))}
        </Tabs>
        <Paper variant="outlined" sx={{ mt: 1.5, overflow: 'hidden', ...WHOLE_REASONS }}>
          <GrantTable
            list={list}
            columns={[...ledgerFacts(kind), { name: 'state' }]}
            selection={selection.column}
            actions={(grant) =>
              isUnknown(grant) && (
                <Button size="small" variant="outlined" onClick={() => setSettling([grant])}>
                  {translate('grantLedger.settle')}
                </Button>
              )
            }
          />
        </Paper>
      </Box>
      {settling && (
        <SettleDialog
          kind={kind}
          grants={settling}
          onOutdated={() => selection.drop(settling)}
          onClose={() => setSettling(undefined)}
        />
      )}
    </Modal>
  );
}
