import { Alert, AlertTitle, Box, Button, Paper, Typography } from '@mui/material';
import { lazy, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { useParams, useSearchParams } from 'react-router';
import { AUDIT_PAGE } from '../../../../core/audit/wire';
import { formatTime } from '../../../../core/fields/date/kind';
import { asText } from '../../../../core/values';
import { useAllows } from '../../../api/authProvider';
import { useProvider } from '../../../api/dataProvider';
import type { Call } from '../../../api/http';
import { useRead } from '../../../api/useRead';
import { EntityContext, entityOf } from '../../../crud/entity';
import { DialogHost, useDialog } from '../../../crud/useDialog';
import { CardMessage, Inline, Muted, STACK, twoColumns } from '../../../ui/layout';
import { PageActions } from '../../../ui/PageActions';
import { useEntries } from '../../audit/EntryTable';
import { SuspendedMark } from '../OperatorLink';
import slots from '../slots';
import { RotateDialog, StepDialog } from './dialogs';
import * as linked from './linkedCards';
import { DetailsCard, ProvidersCard, SecretCard, WalletCard } from './ownCards';
import { To, useText, type PartProps } from './parts';
import { ReadinessCard } from './ReadinessCard';

const RecordDialog = lazy(() => import('../../../crud/form/RecordDialog'));
const SetUpDialog = lazy(() => import('./SetUpDialog'));

const CARDS = {
  ...STACK,
  gridTemplateColumns: twoColumns('md'),
};

function useOperator(id: string) {
  const provider = useProvider();
  async function read(_: string, call: Call) {
    const [{ data: operator }, summary, readiness] = await Promise.all([
      provider.getOne<RaRecord>('operators', { id, signal: call.signal }),
      provider.getOperatorSummary(id, call),
      provider.getReadiness(id, call),
    ]);
    return { operator, summary, readiness };
  }
  // With this key it is read again after every write, as the lists are.
  return useRead(read, id, { key: ['operatorPage', 'getList', id], gcTime: 0 });
}

function WhySuspended({ operator }: { operator: RaRecord }) {
  const filter = { resource: 'operators', key: asText(operator.id), action: 'suspend' };
  const [entry] = useEntries(filter, { page: 1, perPage: 1 }).data?.items ?? [];
  const text = useText();
  if (!entry) return null;
  const { actor, reason, at } = entry;
  return (
    <Box sx={{ mt: 0.5 }}>{text('lastSuspended', { actor, reason, time: formatTime(at) })}</Box>
  );
}

/** Gives what opens a dialog by its name. A link opens one with `?do=`, or the form with `?edit=<tab>`. */
function useSteps(operator: RaRecord) {
  const [{ open, close: onClose }, allows] = [useDialog(), useAllows()];
  const [query, setQuery] = useSearchParams();
  const props = { operator, onClose };
  const edit = (tab?: string) => open(<RecordDialog record={operator} {...{ tab, onClose }} />);
  function begin(step: string) {
    if (step === 'setUp' && allows('create', 'operators')) open(<SetUpDialog {...props} />);
    if (!allows('edit', 'operators')) return;
    if (step === 'rotate') open(<RotateDialog {...props} />);
    if (step === 'suspend' || step === 'resume' || step === 'endOverlap')
      open(<StepDialog {...props} step={step} />);
  }
  const [tab, step] = [query.get('edit'), query.get('do')];
  const follow = useEffectEvent(() => {
    setQuery({}, { replace: true });
    if (tab === null) begin(step ?? '');
    else edit(tab);
  });
  useEffect(() => {
    if (tab !== null || step !== null) follow();
  }, [tab, step]);
  return { begin, edit };
}

function Loaded({ children, ...parts }: PartProps & { children: ReactNode }) {
  const { operator } = parts;
  const [text, translate, allows] = [useText(), useTranslate(), useAllows()];
  const { begin, edit } = useSteps(operator);
  const [edits, seesAudit] = [allows('edit', 'operators'), allows('getAuditEntries', AUDIT_PAGE)];
  const button = (step: string) => (
    <Button variant="outlined" onClick={() => begin(step)}>
      {text(`${step}.action`)}
    </Button>
  );
  return (
    <Box sx={STACK}>
      <PageActions>
        {allows('create', 'operators') && button('setUp')}
        {edits && button(operator.suspended ? 'resume' : 'suspend')}
        <Button variant="contained" onClick={() => edit()}>
          {translate(edits ? 'crud.edit' : 'crud.view')}
        </Button>
      </PageActions>
      <Inline sx={{ overflowWrap: 'anywhere' }}>
        <Typography variant="h2">{asText(operator.name)}</Typography>
        <SuspendedMark record={operator} />
        <Muted sx={{ flex: 'auto' }}>{asText(operator.partnerName)}</Muted>
        <To to="/operators">{text('all')}</To>
      </Inline>
      {operator.suspended && (
        <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
          <AlertTitle>{text('suspend.hint')}</AlertTitle>
          {text('enforced')}
          {seesAudit && <WhySuspended operator={operator} />}
        </Alert>
      )}
      {children}
      <Box sx={CARDS}>
        <WalletCard operator={operator} />
        <SecretCard {...parts} onStep={begin} />
        <DetailsCard {...parts} />
        <linked.PartnerCard {...parts} />
        <linked.TablesCard {...parts} />
        <linked.CurrenciesCard {...parts} />
        <ProvidersCard {...parts} />
        <linked.BackOperatorCard {...parts} />
      </Box>
      <linked.GrantsCard {...parts} />
      {seesAudit && <linked.HistoryCard operator={operator} />}
    </Box>
  );
}

export default function OperatorPage() {
  const [translate, { id = '' }] = [useTranslate(), useParams()];
  const [entity] = useState(() => entityOf('operators', slots));
  const { data, failure } = useOperator(id);
  return (
    <EntityContext value={entity}>
      <DialogHost key={id}>
        {data ? (
          <Loaded operator={data.operator} summary={data.summary}>
            <ReadinessCard {...data.readiness} />
          </Loaded>
        ) : (
          <Paper sx={{ '& > *': { borderTop: 0 } }}>
            <CardMessage failed={failure !== undefined}>
              {failure ?? translate('crud.loading')}
            </CardMessage>
          </Paper>
        )}
      </DialogHost>
    </EntityContext>
  );
}
