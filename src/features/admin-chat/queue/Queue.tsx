import { Box, Button, Paper } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type PointerEvent } from 'react';
import { useLocale, useTranslate } from 'react-admin';
import { Link, useSearchParams } from 'react-router';
import { asText } from '../../../../core/values';
import { CHAT_FLAGS } from '../../../../domain/chat-flags/wire';
import { CHAT_QUEUE, type QueueEntry } from '../../../../domain/live/queue';
import { useCan } from '../../../api/authProvider';
import type { QueueStep } from '../../../api/calls/chatQueue';
import { useCurrentUser } from '../../../api/currentUser';
import { useOperation } from '../../../api/useOperation';
import { useRead } from '../../../api/useRead';
import { EmptyNote } from '../../../crud/empty/EmptyNote';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { PagerBar, usePages } from '../../../crud/list/Pager';
import { useNow } from '../../../ui/Elapsed';
import { describeAge } from '../../../ui/format';
import { CardMessage } from '../../../ui/layout';
import { PageActions } from '../../../ui/PageActions';
import { PlainTable, STACKED_ON_PHONE, type PlainColumn } from '../../../ui/PlainTable';
import { PlayerLink } from '../../players/PlayerLink';
import { HarmMark } from '../flags/parts';
import { CHAT_POLL_MS, PollAlert, useTableOptions, utcText } from '../parts';
import { ReplyDialog } from './ReplyDialog';

type Row = QueueEntry & { isGone?: true };

/** Under the mouse, a row that leaves keeps its place. Otherwise a click could hit the next player. */
function useSteadyRows(items: QueueEntry[], view: string) {
  const [holding, setHolding] = useState<{ view: string; rows: QueueEntry[] }>();
  const held = holding?.view === view ? holding.rows : [];
  const fresh = new Map(items.map((entry) => [entry.id, entry]));
  const kept = held.map((entry): Row => fresh.get(entry.id) ?? { ...entry, isGone: true });
  const rows: Row[] = [...kept, ...items.filter(({ id }) => !held.some((each) => each.id === id))];
  const hold = ({ pointerType }: PointerEvent) =>
    pointerType === 'mouse' && held.length < rows.length && setHolding({ view, rows });
  const letGo = () => setHolding(undefined);
  return { rows, letGo, onPointerMove: hold, onPointerLeave: letGo };
}

const CELLS = {
  '& td': { overflowWrap: 'anywhere', py: 0.75 },
  '& th, & td': { px: 1.25 },
  '& small': { display: 'block', color: 'text.secondary' },
  '& a': { color: 'primary.main', fontWeight: 500, '&:not(:hover)': { textDecoration: 'none' } },
  '& .named': { minWidth: 120 },
  '& .said': { minWidth: 180, whiteSpace: 'pre-wrap' },
  '& .taker': { minWidth: 90 },
  '& time': { whiteSpace: 'nowrap' },
  '& .row-actions': { textAlign: 'right', whiteSpace: 'nowrap', '& button': { ml: 0.5 } },
  '& tr:has(.gone) td': { color: 'text.secondary', bgcolor: 'action.hover' },
};

export default function Queue() {
  const [translate, locale, now] = [useTranslate(), useLocale(), useNow()];
  const [{ username }, canEdit] = [useCurrentUser(), useCan('edit', '/admin-chat')];
  const [[parameters, setParameters], tables] = [useSearchParams(), useTableOptions()];
  const tableId = Number(parameters.get('tableId')) || undefined;
  const pages = usePages(25);
  const { page, perPage: limit } = pages;
  const { lastData, failure, updatedAt, refetch } = useRead(
    'getChatQueue',
    { tableId, limit, offset: (page - 1) * limit },
    { everyMs: CHAT_POLL_MS, on: [CHAT_QUEUE, CHAT_FLAGS], placeholderData: keepPreviousData },
  );
  const total = lastData?.pagination.totalCount ?? 0;
  const lastPage = Math.max(1, Math.ceil(total / limit));
  if (page > lastPage) pages.setPage(lastPage);
  const { rows, letGo, ...steadying } = useSteadyRows(
    lastData?.items ?? [],
    `${tableId} ${page} ${limit}`,
  );
  const { run } = useOperation('stepInQueue', { success: false });
  const [replying, setReplying] = useState<QueueEntry>();

  const takerOf = ({ takenBy, takenUntil }: QueueEntry) =>
    Date.parse(takenUntil ?? '') > now ? takenBy : null;

  async function act({ id }: QueueEntry, step: QueueStep['step'], more?: object) {
    // Each step is safe to repeat, and the next may be for another player.
    const { done } = await run({ id, step, ...more }, { idempotencyKey: undefined });
    void refetch();
    return done;
  }

  async function reply(entry: QueueEntry) {
    if (await act(entry, 'take')) setReplying(entry);
  }

  function endReply(entry: QueueEntry, wasSent: boolean) {
    setReplying(undefined);
    letGo();
    // It was taken only for the answer that has not come.
    if (!wasSent && takerOf(entry) !== username) void act(entry, 'release');
    else void refetch();
  }

  function buttonsOf(entry: Row) {
    const taker = takerOf(entry);
    const button = (name: string, onClick: () => Promise<unknown>) => (
      <Button
        size="small"
        variant={name === 'reply' ? 'contained' : 'outlined'}
        aria-label={`${translate(`chatQueue.${name}`)}: ${entry.playerName}`}
        disabled={entry.isGone}
        onClick={() => void onClick()}
      >
        {translate(`chatQueue.${name}`)}
      </Button>
    );
    const isFree = !taker || taker === username;
    // The first keeps its place, and so the focus, through taking and releasing.
    return (
      <>
        {taker === username
          ? button('release', () => act(entry, 'release'))
          : button(taker ? 'takeOver' : 'take', () => act(entry, 'take', { from: taker }))}
        {isFree && button('skip', () => act(entry, 'skip', { messageId: entry.lastMessage.id }))}
        {isFree && button('reply', () => reply(entry))}
      </>
    );
  }

  const columns: PlainColumn<Row>[] = [
    {
      head: translate('chatQueue.since'),
      cell: (row) =>
        row.isGone ? (
          <span className="gone">{translate('chatQueue.gone')}</span>
        ) : (
          <time title={translate('crud.utc', { label: utcText(row.since) })}>
            {describeAge(now - Date.parse(row.since), locale)}
          </time>
        ),
    },
    {
      head: translate('chatQueue.player'),
      className: 'named',
      cell: (row) => (
        <>
          <PlayerLink operatorId={row.operatorId} playerId={row.playerId}>
            <bdi>{row.playerName}</bdi>
          </PlayerLink>
          <small>{row.operatorName ?? row.operatorId}</small>
        </>
      ),
    },
    {
      head: translate('chat.table'),
      className: 'named',
      cell: (row) => (
        <Link to={`/admin-chat/${row.tableId}`}>
          {row.tableName ?? translate('chat.tableName', { id: row.tableId })}
        </Link>
      ),
    },
    {
      head: translate('chat.message'),
      className: 'said',
      width: '40%',
      cell: (row) => (
        <>
          <HarmMark {...row} />
          <bdi>{row.lastMessage.message}</bdi>
        </>
      ),
    },
    { head: translate('chatQueue.takenBy'), className: 'taker', cell: takerOf },
  ];
  if (canEdit)
    columns.push({ head: translate('crud.actions'), className: 'row-actions', cell: buttonsOf });

  return (
    <>
      <PageActions>
        <Box sx={{ width: { xs: 'calc(100vw - 24px)', sm: 240 } }}>
          <OptionSelect
            {...tables}
            label={translate('chat.table')}
            value={tableId}
            onChange={(id) => setParameters(id ? { tableId: asText(id) } : {})}
          />
        </Box>
      </PageActions>
      <PollAlert failure={failure} updatedAt={updatedAt} />
      <Paper sx={{ overflow: 'hidden' }}>
        <div {...steadying}>
          <PlainTable
            label={translate('chatQueue.title')}
            {...{ columns, rows }}
            keyOf={({ id }) => id}
            sx={[CELLS, STACKED_ON_PHONE]}
          />
        </div>
        {rows.length === 0 && !failure && (
          <CardMessage>
            {lastData ? (
              <EmptyNote
                of="chat-queue"
                filtered={Boolean(tableId)}
                onClear={() => setParameters({})}
              >
                {translate('chatQueue.empty')}
              </EmptyNote>
            ) : (
              translate('crud.loading')
            )}
          </CardMessage>
        )}
        <PagerBar {...pages} total={total} />
      </Paper>
      {replying && (
        <ReplyDialog entry={replying} onClose={(wasSent) => endReply(replying, wasSent)} />
      )}
    </>
  );
}
