import { Alert, Box, Button, Checkbox, Paper, Tab, Tabs } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import { asText, type Values } from '../../../../core/values';
import { KINDS, type GrantKind } from '../../../../domain/grants/columns';
import { DELIVERIES, type Delivery } from '../../../../domain/grants/wire';
import { useCan } from '../../../api/authProvider';
import { useProvider } from '../../../api/dataProvider';
import { toast } from '../../../api/toast';
import { Modal } from '../../../ui/LargeDialog';
import { Inline } from '../../../ui/layout';
import { GrantTable } from '../list/GrantTable';
import { useGrantList, useGrantQuery, useReload, type GrantList } from '../list/useGrantList';
import { ledgerFacts, SettleDialog } from './SettleDialog';

const isUnknown = (grant: Values) => grant.delivery === 'unknown' && !grant.canceled;

const tick = (label: string) => ({ sx: { m: -1 }, slotProps: { input: { 'aria-label': label } } });

/**
 * The unknown grants that are ticked, over all pages of the list that `query` names. "All" are those
 * of the moment at which they are asked for: one that turns unknown later is never settled unseen.
 */
function useSelection(list: GrantList, query: Values) {
  const [translate, provider] = [useTranslate(), useProvider()];
  const [ticked, setTicked] = useState(new Map<unknown, Values>());
  const onPage = list.rows.filter(isUnknown);
  const count = onPage.filter(({ id }) => ticked.has(id)).length;
  const total = list.counts?.unknown ?? 0;

  const set = (grants: Values[], isOn: boolean) =>
    setTicked((old) => {
      const next = new Map(old);
      for (const grant of grants) {
        if (isOn) next.set(grant.id, grant);
        else next.delete(grant.id);
      }
      return next;
    });
  const all = useMutation({
    mutationFn: () =>
      provider.getAllGrants({ path: '/grants', query: { ...query, delivery: 'unknown' } }, {}),
    onSuccess: (grants) => setTicked(new Map(grants.map((grant) => [grant.id, grant]))),
    onError: ({ message }) => toast.error(message),
  });
  const clear = () => setTicked(new Map());

  const head = (
    <Checkbox
      {...tick(translate('grantLedger.selectPage'))}
      checked={count === onPage.length}
      indeterminate={count > 0 && count < onPage.length}
      onChange={() => set(onPage, count < onPage.length)}
    />
  );
  const cell = (grant: Values) =>
    isUnknown(grant) && (
      <Checkbox
        {...tick(translate('grantLedger.select', { reference: asText(grant.reference) }))}
        checked={ticked.has(grant.id)}
        onChange={(_, isOn) => set([grant], isOn)}
      />
    );

  return {
    grants: [...ticked.values()],
    drop: (grants: Values[]) => set(grants, false),
    column: onPage.length > 0 ? { head, cell } : undefined,
    bar: (total > 1 || ticked.size > 0) && (
      <Inline>
        <output>{translate('grantLedger.selected', { count: ticked.size })}</output>
        <Button size="small" loading={all.isPending} onClick={() => all.mutate()}>
          {translate('grantLedger.selectAll', { count: total })}
        </Button>
        <Button size="small" disabled={ticked.size === 0} onClick={clear}>
          {translate('grantLedger.selectNone')}
        </Button>
      </Inline>
    ),
  };
}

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
  const list = useGrantList(
    '/grants',
    { kind, campaignId, delivery },
    { filtered: delivery !== '', onClear: () => setDelivery('') },
  );
  const selection = useSelection(list, { kind, campaignId });
  const settles = useCan('edit', KINDS[kind].page);
  const bar = settles && selection.bar;
  const settleButton = (grant: Values) =>
    isUnknown(grant) && (
      <Button size="small" variant="outlined" onClick={() => setSettling([grant])}>
        {translate('grantLedger.settle')}
      </Button>
    );
  const labelOf = (each: Delivery) =>
    translate(`grantLedger.delivery.${each}`) + (list.counts ? ` (${list.counts[each]})` : '');

  return (
    <Modal
      title={title}
      width={1180}
      footer={bar}
      actions={
        bar && (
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
            {...(settles && { selection: selection.column, actions: settleButton })}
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
