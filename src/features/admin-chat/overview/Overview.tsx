import { Alert, Box, Button, Paper, Stack, Typography } from '@mui/material';
import { memo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useNavigate } from 'react-router';
import { asText, isBlank } from '../../../../core/values';
import { CHAT_HINT } from '../../../../domain/live/wire';
import type { TableCounts, Tally } from '../../../api/calls/chat';
import { useRead } from '../../../api/useRead';
import { EmptyNote } from '../../../crud/empty/EmptyNote';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { Can } from '../../../ui/Can';
import { formatCount } from '../../../ui/format';
import { cardGrid, CardMessage, Heading, Muted } from '../../../ui/layout';
import { PageActions } from '../../../ui/PageActions';
import { useDealerNames } from '../../live/polls';
import { BroadcastCard } from '../broadcast/BroadcastCard';
import { CHAT_POLL_MS, PollAlert, useTableOptions, type TableOptions } from '../parts';

function TablePicker({ tables }: { tables: TableOptions }) {
  const translate = useTranslate();
  const navigate = useNavigate();
  const [tableId, setTableId] = useState<unknown>();
  return (
    <>
      <Box sx={{ width: { xs: 'calc(100vw - 24px)', sm: 240 } }}>
        <OptionSelect
          {...tables}
          label={translate('chat.table')}
          value={tableId}
          onChange={setTableId}
        />
      </Box>
      <Button
        variant="outlined"
        disabled={isBlank(tableId)}
        onClick={() => void navigate(`/admin-chat/${asText(tableId)}`)}
      >
        {translate('chat.showSelected')}
      </Button>
    </>
  );
}

const FACTS = {
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 2,
  m: 0,
  mt: 'auto',
  '& dt': { typography: 'caption', color: 'text.secondary' },
  '& dd': { m: 0, fontWeight: 600, fontVariantNumeric: 'tabular-nums' },
};

const TableCard = memo(function TableCard(props: TableCounts & { dealer: string }) {
  const translate = useTranslate();
  const numbered = translate('chat.tableName', { id: props.tableId });
  const name = props.name || numbered;
  const facts = {
    users: formatCount(props.userCount),
    messages: formatCount(props.messageCount),
    dealer: props.dealer,
  };
  return (
    <Paper
      component="article"
      aria-label={name}
      sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, p: 2, overflowWrap: 'anywhere' }}
    >
      <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1 }}>
        <Box sx={{ flex: 1 }}>
          <Typography variant="subtitle2" component="h3">
            {name}
          </Typography>
          <Typography variant="caption" color="textSecondary">
            {props.name && numbered}
          </Typography>
        </Box>
        <Button
          size="small"
          variant="outlined"
          component={Link}
          to={`/admin-chat/${props.tableId}`}
          aria-label={`${translate('chat.show')}: ${name}`}
        >
          {translate('chat.show')}
        </Button>
      </Box>
      <Box component="dl" sx={FACTS}>
        {Object.entries(facts).map(([fact, value]) => (
          <div key={fact}>
            <dt>{translate(`chat.${fact}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </Box>
    </Paper>
  );
});

export function Overview() {
  const translate = useTranslate();
  const [tally] = useState((): Tally => ({ seen: new Map(), countedAt: -Infinity }));
  const poll = useRead('getChatCounts', tally, {
    key: ['chat', 'overview'],
    everyMs: CHAT_POLL_MS,
    on: [CHAT_HINT],
  });
  const { lastData: chats, failure, updatedAt, refetch } = poll;
  const dealers = useDealerNames();
  const tables = useTableOptions(chats);
  const dealerAt = (tableId: number) =>
    dealers.data
      ? asText(dealers.data[tableId]) || translate('crud.none')
      : translate('tables.state.unknown');

  return (
    <Stack spacing={2}>
      <PageActions>
        <TablePicker tables={tables} />
      </PageActions>
      <Can verb="edit" on="/admin-chat">
        <BroadcastCard tables={tables} onSent={() => void refetch()} />
      </Can>
      <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 1.5, pt: 1 }}>
        <Heading>{translate('chat.tables')}</Heading>
        <Muted>{translate('chat.period')}</Muted>
      </Box>
      <PollAlert failure={failure} updatedAt={updatedAt} />
      {dealers.failure && !failure && (
        <Alert severity="warning">
          {translate('chat.dealersFailed', { reason: dealers.failure })}
        </Alert>
      )}
      {!chats?.length && !failure && (
        <CardMessage>
          {chats ? (
            <EmptyNote of="chat-tables">{translate('chat.noTables')}</EmptyNote>
          ) : (
            translate('crud.loading')
          )}
        </CardMessage>
      )}
      <Box sx={cardGrid(260, 1.5)}>
        {chats
          ?.toSorted((a, b) => a.tableId - b.tableId)
          .map((chat) => (
            <TableCard key={chat.tableId} {...chat} dealer={dealerAt(chat.tableId)} />
          ))}
      </Box>
    </Stack>
  );
}
