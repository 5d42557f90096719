import ArrowBack from '@mui/icons-material/ArrowBack';
import { Box, Button, Paper, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { playerKey, type Chat, type ChatPlayer } from '../../../api/calls/readChat';
import { useProvider } from '../../../api/dataProvider';
import { useRead } from '../../../api/useRead';
import { CardMessage } from '../../../ui/CardMessage';
import { PageActions } from '../../../ui/PageActions';
import type { BlockSource } from '../blocks';
import { CHAT_POLL_MS, PollAlert } from '../parts';
import { Conversation } from './Conversation';
import { PlayerList } from './PlayerList';

function useTableChat(tableId: number) {
  const queryClient = useQueryClient();
  const provider = useProvider();
  const queryKey = ['chat', 'table', tableId];

  const blocks: BlockSource<ChatPlayer> = {
    reread: async (_, signal) => (await provider.getChat(tableId, { signal })).players,
    async show(player, blocked) {
      // A poll that is on its way may have read the old state.
      await queryClient.cancelQueries({ queryKey });
      const changed = (each: ChatPlayer) =>
        playerKey(each) === playerKey(player) ? { ...each, blocked } : each;
      queryClient.setQueryData<Chat>(
        queryKey,
        (chat) => chat && { ...chat, players: chat.players.map(changed) },
      );
    },
  };
  return { ...useRead('getChat', tableId, { key: queryKey, everyMs: CHAT_POLL_MS }), blocks };
}

const DELAY_MS = 3000;
const POLL_MS = 15_000;

function Dealer({ tableId }: { tableId: number }) {
  const translate = useTranslate();
  const [enabled, setEnabled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setEnabled(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const { data, failure } = useRead('getChatDealer', tableId, { everyMs: POLL_MS, enabled });

  const name = data === '' ? translate('chat.noDealer') : (data ?? '…');
  return (
    <Typography variant="body2" color={failure ? 'warning' : 'textSecondary'}>
      {translate('chat.dealer')}: {failure ? `${translate('chat.unknown')}. ${failure}` : name}
    </Typography>
  );
}

const LAYOUT = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 300px' },
};

const HEIGHT = 'max(420px, 100dvh - 210px)';
const PANE = { display: 'flex', flexDirection: 'column', overflow: 'hidden' };

const HEADER = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: 1.5,
  p: 2,
  borderBottom: 1,
  borderColor: 'divider',
  overflowWrap: 'anywhere',
};

export function TableChat({ tableId }: { tableId: number }) {
  const translate = useTranslate();
  const { lastData: chat, failure, updatedAt, refetch, blocks } = useTableChat(tableId);
  const numbered = translate('chat.tableName', { id: tableId });

  return (
    <Box sx={LAYOUT}>
      <PageActions>
        <Button variant="outlined" startIcon={<ArrowBack />} component={Link} to="/admin-chat">
          {translate('chat.back')}
        </Button>
      </PageActions>
      <Paper sx={{ ...PANE, height: HEIGHT, '& .MuiAlert-root': { m: 1, flex: 'none' } }}>
        <Box sx={HEADER}>
          <Typography variant="h3" component="h2">
            {chat?.name || numbered}
          </Typography>
          <Typography variant="body2" color="textSecondary" sx={{ mr: 'auto' }}>
            {chat?.name && numbered}
          </Typography>
          <Dealer tableId={tableId} />
        </Box>
        <PollAlert failure={failure} updatedAt={updatedAt} />
        {chat && <Conversation tableId={tableId} chat={chat} onSent={() => void refetch()} />}
        {!chat && !failure && <CardMessage>{translate('crud.loading')}</CardMessage>}
      </Paper>
      <Paper
        component="section"
        aria-label={translate('chat.players')}
        sx={{ ...PANE, maxHeight: HEIGHT }}
      >
        {chat && <PlayerList players={chat.players} blocks={blocks} />}
      </Paper>
    </Box>
  );
}
