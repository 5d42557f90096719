import { Box, Typography } from '@mui/material';
import { useLocale, useTranslate } from 'react-admin';
import { Link } from 'react-router';
import type { AuditEntry } from '../../../core/audit/wire';
import { formatTime } from '../../../core/fields/date/kind';
import type { CardName } from '../../../domain/overview';
import { serverNow } from '../../api/serverClock';
import { RecordName } from '../../crud/preview/ItemList';
import { useNames } from '../../crud/preview/useNames';
import { isUnconfirmed } from '../../crud/preview/lines';
import { filteredList, recordLink } from '../../crud/tools/links';
import { describeAge, useCount } from '../../ui/format';
import { ELLIPSIS } from '../../ui/layout';
import { Amiss, OverviewCard, type CardProps } from './OverviewCard';
import { ROW_LINK, Rows, type Row } from './Rows';

/** A card whose every row is a warning. */
function Warnings(props: CardProps & { name: CardName; rows: Row[]; note: string }) {
  const { rows, note, ...card } = props;
  return (
    <OverviewCard {...card}>
      <Amiss count={rows.length} tone="warning" note={note} />
      <Rows rows={rows.map((row) => ({ ...row, tone: 'warning' }))} />
    </OverviewCard>
  );
}

export function UnlimitedCard({ page, overview, failure }: CardProps) {
  const translate = useTranslate();
  const rows = (overview?.unlimited ?? []).map(({ tableId, name }) => ({
    id: tableId,
    to: filteredList(page, { tableId }),
    label: name,
    hint: tableId,
    state: translate('overview.unlimited.state'),
  }));
  const note = translate(`overview.unlimited.${rows.length > 0 ? 'some' : 'none'}`);
  return <Warnings name="unlimited" page="/limits/coverage" {...{ failure, rows, note }} />;
}

export function RatesCard({ page, overview, failure }: CardProps) {
  const [translate, locale] = [useTranslate(), useLocale()];
  const { auto = 0, days, stale = [] } = overview?.rates ?? {};
  const rows = stale.map(({ code, fullName, updated }) => ({
    id: code,
    to: recordLink(page, code),
    label: code,
    hint: fullName,
    state: describeAge(serverNow() - Date.parse(updated), locale),
  }));
  const state = auto === 0 ? 'noAuto' : stale[0] ? 'some' : 'none';
  const note = translate(`overview.rates.${state}`, { days });
  return <Warnings name="rates" page={page} failure={failure} rows={rows} note={note} />;
}

const LIST = {
  mx: -1,
  my: 0,
  p: 0,
  listStyle: 'none',
  typography: 'body2',
  '& li + li': { borderTop: 1, borderColor: 'divider' },
  '& a': {
    ...ROW_LINK,
    display: 'grid',
    gridTemplate: {
      xs: '"action at" "record actor" / minmax(0, 1fr) auto',
      sm: '"action record actor at" / 140px minmax(0, 1fr) 84px 96px',
      xl: '"action record reason actor at" / 150px minmax(0, 3fr) minmax(0, 2fr) 110px 100px',
    },
    columnGap: 2,
    p: 1,
    '& > *': ELLIPSIS,
  },
  '& .action': { gridArea: 'action', fontWeight: 600 },
  '& .record': { gridArea: 'record' },
  '& .reason': { gridArea: 'reason', display: { xs: 'none', xl: 'block' } },
  '& .actor': { gridArea: 'actor', textAlign: { xs: 'right', sm: 'left' } },
  '& time': { gridArea: 'at', textAlign: 'right' },
  '& .reason, & .resource, & time': { color: 'text.secondary' },
  '& .unconfirmed': { color: 'error.main', fontWeight: 600 },
};

function Change({ entry, page }: { entry: AuditEntry; page: string }) {
  const [translate, locale, counted, names] = [useTranslate(), useLocale(), useCount(), useNames()];
  const { id, at, actor, action, resource, key, itemCount, reason } = entry;
  return (
    <Link to={`${page}/${id}`}>
      <span className="action">{names.action(action)}</span>{' '}
      <span className="record">
        {isUnconfirmed(entry) && (
          <span className="unconfirmed">{translate('audit.unconfirmed')} · </span>
        )}
        {resource && <span className="resource">{names.resource(resource)} · </span>}
        {key === null ? counted('audit.records', itemCount) : <RecordName item={entry} />}
      </span>{' '}
      <span className="reason">{reason}</span> <span className="actor">{actor}</span>{' '}
      <time dateTime={at} title={formatTime(at)}>
        {describeAge(serverNow() - Date.parse(at), locale)}
      </time>
    </Link>
  );
}

export function ChangesCard({ page, overview, failure }: CardProps) {
  const translate = useTranslate();
  const changes = overview?.changes ?? [];
  return (
    <OverviewCard name="changes" page={page} failure={failure}>
      {changes.length === 0 ? (
        <Typography color="textSecondary">{translate('overview.changes.none')}</Typography>
      ) : (
        <Box component="ol" sx={LIST}>
          {changes.map((entry) => (
            <li key={entry.id}>
              <Change entry={entry} page={page} />
            </li>
          ))}
        </Box>
      )}
    </OverviewCard>
  );
}
