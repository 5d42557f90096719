import { Box, Link, Paper, Tab, Tabs } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { REQUEST_VIEWS, type ChangeRequest } from '../../../core/approvals';
import { useObservable } from '../../api/observable';
import { daysIn } from '../../api/periods';
import { pathOf, requestSummary } from '../../api/requests';
import { useRead } from '../../api/useRead';
import { InstantPeriod } from '../../crud/inputs/PeriodFilter';
import { EmptyNote } from '../../crud/empty/EmptyNote';
import { AddressPager, usePagedAddress } from '../../crud/list/AddressPager';
import { CardMessage, Muted, UNDERLINED } from '../../ui/layout';
import { PlainTable, type PlainColumn } from '../../ui/PlainTable';
import { Moment, State, Subject } from './parts';
import { StepButton } from './steps';

export const POLL_MS = 2000;

const VIEWS = [...REQUEST_VIEWS, 'all'] as const;

const TABLE_STYLE = {
  '& td': { py: 1, overflowWrap: 'anywhere' },
  '& td.change': { minWidth: 200, '& > a': { display: 'inline-block', py: 0.5 } },
  '& td:is(.change, .when)': { gridColumn: '1 / -1' },
  '& td.author': { minWidth: 120 },
  '& td.when': { minWidth: 190 },
  '& td.row-actions': { textAlign: 'right', whiteSpace: 'nowrap' },
};

function When({ request, isUpcoming }: { request: ChangeRequest; isUpcoming: boolean }) {
  const translate = useTranslate();
  const { next, runAt, revertAt, createdAt } = request;
  const times = { runAt: isUpcoming && next !== 'run' ? null : runAt, revertAt };
  const lines = Object.entries({ createdAt: (runAt ?? revertAt) ? null : createdAt, ...times });
  return lines.map(
    ([name, time]) =>
      time && (
        <div key={name}>
          {translate(`requests.fields.${name}`)}: <Moment time={time} />
        </div>
      ),
  );
}

/** Its tab and its page live in the address. */
export function RequestList() {
  const translate = useTranslate();
  const address = usePagedAddress();
  const { given, place, setParameters } = address;
  const view = VIEWS.find((each) => each === given.get('view')) ?? 'inbox';
  const filter = view === 'all' ? daysIn(given) : { view };
  const { lastData: data, failure } = useRead(
    'getRequests',
    { filter, ...place },
    { withLists: true, everyMs: POLL_MS },
  );
  const inbox = useObservable(requestSummary)?.inbox ?? 0;
  const text = (name: string) => translate(`requests.fields.${name}`);
  // Approving is left to the request's own page, where its preview is.
  const offered = view === 'upcoming' ? 'withdraw' : view === 'inbox' && 'dismiss';

  const columns: PlainColumn<ChangeRequest>[] = [
    {
      head: text('change'),
      className: 'change',
      cell: (request) => (
        <>
          <Link component={RouterLink} to={pathOf(request)}>
            #{request.id} <Subject request={request} />
          </Link>
          {request.reason && <Muted dir="auto">{request.reason}</Muted>}
        </>
      ),
    },
    { head: text('state'), cell: (request) => <State request={request} /> },
    { head: text('author'), className: 'author', cell: ({ author }) => author },
    {
      head: text('when'),
      className: 'when',
      cell: (request) => <When request={request} isUpcoming={view === 'upcoming'} />,
    },
  ];
  if (offered && data?.items.some(({ can }) => can.includes(offered))) {
    columns.push({
      head: translate('crud.actions'),
      className: 'row-actions',
      cell: (request) =>
        request.can.includes(offered) && (
          <StepButton size="small" request={request} step={offered} />
        ),
    });
  }

  return (
    <Paper sx={{ overflow: 'hidden' }}>
      <Tabs
        value={view}
        variant="scrollable"
        onChange={(_, chosen: string) => setParameters({ view: chosen })}
        sx={{ px: 1, ...UNDERLINED }}
      >
        {VIEWS.map((each) => (
          <Tab
            key={each}
            value={each}
            label={
              translate(`requests.views.${each}`) +
              (each === 'inbox' && inbox > 0 ? ` (${inbox})` : '')
            }
          />
        ))}
      </Tabs>
      {view === 'all' && (
        <Box sx={{ p: 2 }}>
          <InstantPeriod
            isCompact
            label={text('createdAt')}
            values={filter}
            onChange={(period) => setParameters({ view, ...daysIn(new URLSearchParams(period)) })}
          />
        </Box>
      )}
      {failure || !data?.items[0] ? (
        <CardMessage failed={Boolean(failure)}>
          {failure ??
            (data ? (
              <EmptyNote
                of="requests"
                filtered={view === 'all' && Object.values(filter).some(Boolean)}
                onClear={() => setParameters({ view })}
              >
                {translate(`requests.empty.${view}`)}
              </EmptyNote>
            ) : (
              translate('crud.loading')
            ))}
        </CardMessage>
      ) : (
        <PlainTable
          label={translate(`requests.views.${view}`)}
          columns={columns}
          rows={data.items}
          keyOf={({ id }) => id}
          sx={TABLE_STYLE}
        />
      )}
      <AddressPager shrinks address={address} filter={{ view, ...filter }} total={data?.total} />
    </Paper>
  );
}
