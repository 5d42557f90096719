import { Alert, Box, Button, Link, Paper } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { REQUESTS_PAGE, type WholeRequest } from '../../../core/approvals';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { formatTime } from '../../../core/fields/date/kind';
import { useCan } from '../../api/authProvider';
import { pathOf } from '../../api/requests';
import { useRead } from '../../api/useRead';
import { RecordName } from '../../crud/preview/ItemList';
import { useNames } from '../../crud/preview/useNames';
import { Holds } from '../../crud/preview/PreviewDialog';
import { inOwnWords } from '../../i18n/language';
import { useCount } from '../../ui/format';
import { Facts } from '../../ui/labelled';
import { CardMessage, Heading, Inline, STACK } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { factsOf, Moment, RequestPreview, stakesOf, State, Subject } from './parts';
import { POLL_MS } from './RequestList';
import { StepButton } from './steps';

const CARD = { ...STACK, p: 2.5 };

function About({ request }: { request: WholeRequest }) {
  const translate = useTranslate();
  const { author, token, reason, entry, renewedAs, possibleApprovers } = request;
  const seesAudit = useCan('show', AUDIT_PAGE);
  const link = (to: string, id: number) => (
    <Link component={RouterLink} to={to}>
      #{id}
    </Link>
  );
  const own: Record<string, ReactNode> = {
    author: token ? `${author} (${translate('audit.byToken', { name: token })})` : author,
    reason: reason && <bdi>{reason}</bdi>,
    createdAt: <Moment time={request.createdAt} />,
    ...stakesOf(request),
    approvers: possibleApprovers.join(', '),
    entry: entry !== null && seesAudit && link(`${AUDIT_PAGE}/${entry}`, entry),
    renewedAs: renewedAs !== null && link(pathOf({ id: renewedAs }), renewedAs),
  };
  const facts = factsOf(own, translate);
  for (const { step, by, at, reason: why } of request.steps.filter(
    (each) => each.step !== 'dismiss',
  ))
    facts.push([
      translate(`requests.by.${step}`),
      `${by}, ${formatTime(at)}${why ? `: ${why}` : ''}`,
    ]);
  return <Facts of={facts} />;
}

/** What its revert left as it was. */
function Skipped({ request: { skipped, skippedCount } }: { request: WholeRequest }) {
  const [translate, counted, names] = [useTranslate(), useCount(), useNames()];
  return (
    <Alert severity="warning">
      {counted('requests.skipped', skippedCount)}
      <Box component="ul" sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere' }}>
        {skipped.map(({ resource, key, message, fault }, index) => (
          <li key={index}>
            {names.resource(resource)}{' '}
            <RecordName item={{ resource, key, before: null, after: null }} />:{' '}
            {inOwnWords(message, fault)}
          </li>
        ))}
      </Box>
      {skippedCount > skipped.length && translate('preview.unlisted')}
    </Alert>
  );
}

export function OneRequest({ id }: { id: string }) {
  const translate = useTranslate();
  const { lastData: request, failure } = useRead('getRequest', id, {
    withLists: true,
    everyMs: POLL_MS,
  });
  const back = (
    <PageActions>
      <Button variant="outlined" component={RouterLink} to={REQUESTS_PAGE}>
        {translate('requests.showAll')}
      </Button>
    </PageActions>
  );
  if (!request) {
    return (
      <Paper sx={{ '& > *': { borderTop: 0 } }}>
        {back}
        <CardMessage failed={Boolean(failure)}>{failure ?? translate('crud.loading')}</CardMessage>
      </Paper>
    );
  }

  const { state, cause, can, next, sequel } = request;
  const isWaiting = state === 'waiting';
  const isRetried = state === 'applied' && next === 'revert';
  return (
    <Box sx={{ ...CARD, p: 0 }}>
      {back}
      {failure && <Alert severity="error">{failure}</Alert>}
      <Paper sx={CARD}>
        <Inline sx={{ gap: 1.5 }}>
          <Heading sx={{ overflowWrap: 'anywhere' }}>
            #{request.id} <Subject request={request} />
          </Heading>
          <output>
            <State request={request} />
          </output>
        </Inline>
        {cause && (
          <Alert severity="error">
            {isRetried && `${translate('requests.retried')} `}
            {inOwnWords(cause.message, cause.fault)}
          </Alert>
        )}
        {sequel && (
          <Alert severity={sequel.isWell ? 'success' : 'warning'}>
            {inOwnWords(sequel.message, sequel.fault)}
          </Alert>
        )}
        {request.skippedCount > 0 && <Skipped request={request} />}
        {(isWaiting || request.overriddenBy) && <Holds holds={request.holds} />}
        {isWaiting && request.possibleApprovers.length === 0 && (
          <Alert severity="warning">{translate('requests.nobody')}</Alert>
        )}
        <About request={request} />
      </Paper>
      <Paper component="section" aria-labelledby="previewed" sx={CARD}>
        <Heading id="previewed">
          {translate(
            isWaiting || state === 'scheduled' ? 'requests.preview' : 'requests.previewed',
          )}
        </Heading>
        <RequestPreview plan={request.preview} />
        {/* After the change, so that nobody approves what a phone has not shown. */}
        {can.length > 0 && (
          <Inline>
            {can.map((step) => (
              <StepButton key={step} request={request} step={step} />
            ))}
          </Inline>
        )}
      </Paper>
    </Box>
  );
}
