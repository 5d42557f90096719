import { Box, Button, Paper, Skeleton } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { REQUESTS, REQUESTS_PAGE } from '../../../core/approvals';
import { ALARMS } from '../../../domain/alarms';
import { CHAT_FLAGS } from '../../../domain/chat-flags/wire';
import { NOTES, type Handover } from '../../../domain/handover';
import { pageBehind, type TableName } from '../../../domain/overview';
import { useCurrentUser } from '../../api/currentUser';
import { useRead } from '../../api/useRead';
import { Can } from '../../ui/Can';
import { formatCount } from '../../ui/format';
import { Heading, Muted } from '../../ui/layout';
import { useTableStatuses } from '../live/polls';
import { EarlierDialog, Note, WriteDialog } from './notes';
import type { Tone } from './OverviewCard';
import { Rows, type Row } from './Rows';

const READING = { everyMs: 15_000, on: [NOTES, ALARMS, CHAT_FLAGS, REQUESTS] };

const SIDE_BY_SIDE = {
  display: 'grid',
  gap: 2,
  mb: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(340px, 1fr)' },
  '& > section': { display: 'flex', flexDirection: 'column', gap: 1.5, p: { xs: 2, sm: 2.5 } },
};

/** A count that could not be read is null, and shows as Unknown. */
type Count = [id: string, to: string, tone: Tone, count: number | null | undefined];

function Counts({ counts }: { counts: Count[] }) {
  const translate = useTranslate();
  const rows = counts.flatMap(([id, to, tone, count]): Row | [] => {
    if (count === undefined) return [];
    const label = translate(`overview.handover.${id}`);
    if (count === null)
      return { id, to, label, state: translate('overview.unknown'), tone: 'error' };
    return { id, to, label, state: formatCount(count), tone: count > 0 ? tone : undefined };
  });
  return <Rows rows={rows} />;
}

/** It reads the statuses, so it is only for those who may. */
function WithClosed(props: { counts: Count[]; page: string; tables?: TableName[] }) {
  const { data, failure } = useTableStatuses();
  const closed = data && props.tables?.filter(({ tableId }) => data[tableId] === 'closed').length;
  const count = data || failure ? (closed ?? null) : undefined;
  return <Counts counts={props.counts.toSpliced(2, 0, ['closed', props.page, 'warning', count])} />;
}

function StillOpen(props: { open?: Handover['open']; isOld: boolean; tables?: TableName[] }) {
  const { open, isOld, tables } = props;
  const page = pageBehind(useCurrentUser(), 'tables');
  const known = (count?: number) => (isOld && count !== undefined ? null : count);
  const counts: Count[] = [
    ['alarms', '/alarms', 'error', known(open?.alarms)],
    ['flags', '/admin-chat/flags', 'error', known(open?.flags)],
    ['requests', `${REQUESTS_PAGE}?view=all`, 'info', known(open?.requests)],
  ];
  return page ? <WithClosed {...{ counts, page, tables }} /> : <Counts counts={counts} />;
}

/** What the last shift wrote, beside what it left open. */
export function HandoverCard({ tables }: { tables?: TableName[] }) {
  const translate = useTranslate();
  const text = (key: string) => translate(`overview.handover.${key}`);
  const { data, lastData, failure, refetch } = useRead('getHandover', undefined, READING);
  const [dialog, setDialog] = useState<'write' | 'earlier'>();
  const onClose = () => setDialog(undefined);
  const notes = data && [...(data.note ? [data.note] : []), ...data.others];

  return (
    <Box sx={SIDE_BY_SIDE}>
      <Paper component="section" aria-label={text('title')}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <Heading sx={{ flex: 1 }}>{text('title')}</Heading>
          <Button size="small" color="inherit" onClick={() => setDialog('earlier')}>
            {text('earlier')}
          </Button>
          <Can verb="edit" on="/overview">
            <Button
              size="small"
              variant="outlined"
              disabled={!data}
              onClick={() => setDialog('write')}
            >
              {text('write')}
            </Button>
          </Can>
        </Box>
        {failure && (
          <Muted component="output" color="error">
            {failure}
          </Muted>
        )}
        {!notes && !failure && <Skeleton variant="rounded" height={72} />}
        {notes?.length === 0 && <Muted>{text('none')}</Muted>}
        {notes?.map((note) => (
          <Note key={note.id} note={note} />
        ))}
      </Paper>
      <Paper component="section" aria-label={text('open')}>
        <Heading>{text('open')}</Heading>
        <StillOpen open={lastData?.open} isOld={!data} tables={tables} />
      </Paper>
      {dialog === 'write' && (
        <WriteDialog latest={lastData?.note} reload={refetch} onClose={onClose} />
      )}
      {dialog === 'earlier' && <EarlierDialog onClose={onClose} />}
    </Box>
  );
}
