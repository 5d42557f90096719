import ArrowDropDown from '@mui/icons-material/ArrowDropDown';
import { Alert, Box, Button, Card, Link, Menu, MenuItem, Typography } from '@mui/material';
import { lazy, useState } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { Link as RouterLink, useParams } from 'react-router';
import { CAMPAIGNS_PAGE, FATES, USES, type CampaignSummary } from '../../../domain/campaigns/wire';
import { KINDS } from '../../../domain/grants/columns';
import { useAllows } from '../../api/authProvider';
import { useProvider } from '../../api/dataProvider';
import { toastError } from '../../api/toast';
import { EntityContext, entityOf } from '../../crud/entity';
import { DialogHost, useDialog } from '../../crud/useDialog';
import { CountTiles } from '../../ui/labelled';
import { CardMessage, Heading, Inline, Muted, STACK } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { OperatorLink, OperatorName } from '../operators/OperatorLink';
import { BudgetBar } from './BudgetBar';
import { CampaignGrants } from './CampaignGrants';
import { CancelDialog } from './CancelDialog';
import { Coverage, providerName } from './providers';
import { inEuros, useSummary, useText } from './parts';

const RecordDialog = lazy(() => import('../../crud/form/RecordDialog'));
const Report = lazy(() => import('./report/Report'));

const CARD = { ...STACK, gap: 1.5, p: 2, alignContent: 'start' };
const COLOURS: Partial<Record<string, string>> = { refused: 'error', unknown: 'warning' };

interface Props {
  summary: CampaignSummary;
}

function GrantButton({ summary: { id, providers } }: Props) {
  const [text, allows] = [useText(), useAllows()];
  const [anchor, setAnchor] = useState<HTMLElement>();
  const offered = providers.filter((kind) => allows('create', KINDS[kind].page));
  if (offered.length === 0) return null;
  return (
    <>
      <Button
        variant="contained"
        aria-haspopup="menu"
        endIcon={<ArrowDropDown />}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {text('grant')}
      </Button>
      <Menu anchorEl={anchor} open={anchor !== undefined} onClose={() => setAnchor(undefined)}>
        {offered.map((kind) => (
          <MenuItem key={kind} component={RouterLink} to={`${KINDS[kind].page}?campaign=${id}`}>
            {providerName(kind)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

function Actions({ summary }: Props) {
  const [text, translate, allows] = [useText(), useTranslate(), useAllows()];
  const [dialog, provider] = [useDialog(), useProvider()];
  async function edit() {
    const show = dialog.reserve();
    const { data } = await provider.getOne<RaRecord>('campaigns', { id: summary.id });
    show(<RecordDialog record={data} onClose={dialog.close} />);
  }
  return (
    <PageActions>
      {summary.providers.some((kind) => allows('edit', KINDS[kind].page)) && (
        <Button
          variant="outlined"
          color="error"
          onClick={() =>
            dialog.open(
              <CancelDialog
                id={summary.id}
                operatorId={summary.operatorId}
                onClose={dialog.close}
              />,
            )
          }
        >
          {text('cancel.action')}
        </Button>
      )}
      {allows('edit', 'campaigns') && (
        <Button variant="outlined" onClick={() => void edit().catch(toastError)}>
          {translate('crud.edit')}
        </Button>
      )}
      <GrantButton summary={summary} />
    </PageActions>
  );
}

function Figures({ summary }: Props) {
  const [text, translate] = [useText(), useTranslate()];
  const { budgetEUR, spentEUR, leftEUR, delivery, use, players, providers } = summary;
  const isOver = leftEUR.startsWith('-');
  return (
    <>
      <Card component="section" sx={CARD}>
        <Inline sx={{ alignItems: 'baseline', columnGap: 2 }}>
          <Heading sx={{ mr: 'auto' }}>
            {text('spentOf', { spent: inEuros(spentEUR), budget: inEuros(budgetEUR) })}
          </Heading>
          {providers.length > 0 && <Muted>{text('players', { count: players })}</Muted>}
          {!isOver && <Muted>{text('left', { left: inEuros(leftEUR) })}</Muted>}
        </Inline>
        <BudgetBar spent={Number(spentEUR)} budget={Number(budgetEUR)} height={10} />
        {isOver && (
          <Alert severity="error">{text('overspent', { over: inEuros(leftEUR.slice(1)) })}</Alert>
        )}
        <Muted>{text('counted')}</Muted>
      </Card>
      {providers.length > 0 && (
        <Box
          sx={{
            display: 'grid',
            gap: 2,
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '5fr 4fr' },
          }}
        >
          <Card component="section" sx={CARD}>
            <Heading>{translate('freeSpins.fields.delivery')}</Heading>
            <CountTiles
              tiles={FATES.map((fate) => ({
                label: translate(`grantLedger.delivery.${fate}`),
                count: delivery[fate],
                colour: COLOURS[fate],
              }))}
            />
          </Card>
          <Card component="section" sx={CARD}>
            <Heading>{text('use')}</Heading>
            <CountTiles
              tiles={USES.map((each) => ({ label: text(`uses.${each}`), count: use[each] }))}
            />
          </Card>
        </Box>
      )}
    </>
  );
}

const ENTITY = entityOf('campaigns');

function Campaign({ id }: { id: string }) {
  const [text, translate] = [useText(), useTranslate()];
  const [isBusy, setBusy] = useState(false);
  // Deliveries and play send no hint.
  const { data: summary, failure } = useSummary(id, { everyMs: isBusy ? 3000 : 30_000 });
  const waits = summary !== undefined && summary.delivery.pending + summary.cancels.pending > 0;
  if (waits !== isBusy) setBusy(waits);
  if (!summary)
    return (
      <Card>
        <CardMessage failed={failure !== undefined}>
          {failure ?? translate('crud.loading')}
        </CardMessage>
      </Card>
    );
  const { name, operatorId, startDate, endDate, providers } = summary;
  return (
    <Box sx={STACK}>
      <Actions summary={summary} />
      <Inline sx={{ overflowWrap: 'anywhere', columnGap: 2 }}>
        <Typography variant="h2">{name}</Typography>
        <Muted>
          <OperatorLink id={operatorId}>
            <OperatorName id={operatorId} />
          </OperatorLink>
        </Muted>
        <Muted sx={{ flex: 'auto' }}>
          {[
            startDate && text('from', { day: startDate }),
            endDate && text('until', { day: endDate }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </Muted>
        <Link component={RouterLink} to={CAMPAIGNS_PAGE} variant="body2">
          {text('all')}
        </Link>
      </Inline>
      <Figures summary={summary} />
      <Coverage providers={providers} />
      {providers.length > 0 && <CampaignGrants summary={summary} />}
    </Box>
  );
}

export default function CampaignPage() {
  const { id = '' } = useParams();
  if (id === 'report') return <Report />;
  return (
    <EntityContext value={ENTITY}>
      <DialogHost key={id}>
        <Campaign id={id} />
      </DialogHost>
    </EntityContext>
  );
}
