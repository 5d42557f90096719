import ArrowBack from '@mui/icons-material/ArrowBack';
import { Box, Button, Paper, TextField, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { matchesSearch } from '../../../../core/dictionary';
import { asText } from '../../../../core/values';
import { FLOOR_HINT } from '../../../../domain/live/floor';
import { CHAT_HINT } from '../../../../domain/live/wire';
import { useCan } from '../../../api/authProvider';
import { playerKey, type Chat, type ChatPlayer } from '../../../api/calls/chat';
import { useProvider } from '../../../api/dataProvider';
import { useRead } from '../../../api/useRead';
import { compareValues } from '../../../api/wireLists';
import { CardMessage, Heading, Inline, Muted } from '../../../ui/layout';
import { PageActions } from '../../../ui/PageActions';
import { usePlayerPath } from '../../../ui/storyLinks';
import {
  BlockButton,
  BlockedBadge,
  blockStyles,
  useBlock,
  useCanBlock,
  type BlockSource,
} from '../blocks';
import { CHAT_POLL_MS, PollAlert } from '../parts';
import { Conversation } from './Conversation';

const MAX_SHOWN = 200;

const LIST = {
  m: 0,
  p: 0,
  '& li': { display: 'flex', alignItems: 'center', gap: 1, px: 2, py: 0.75 },
  '& li > div': { flex: 1, minWidth: 0, overflowWrap: 'anywhere' },
  '& a': { color: 'primary.main', fontWeight: 500, '&:not(:hover)': { textDecoration: 'none' } },
  '& small': { display: 'block', color: 'text.secondary', fontSize: '0.75rem' },
};

const detailsOf = ({ playerId, operatorName }: ChatPlayer) =>
  [asText(playerId), operatorName].filter(Boolean).join(' · ');

/** Two operators may give out the same player id. */
function historyOf({ playerId, partnerId }: ChatPlayer) {
  const query = new URLSearchParams({ playerId: asText(playerId), partner_id: asText(partnerId) });
  return `/chat-history/?${query.toString()}`;
}

interface PlayerListProps {
  players: ChatPlayer[];
  blocks: BlockSource<ChatPlayer>;
}

function PlayerList({ players, blocks }: PlayerListProps) {
  const translate = useTranslate();
  const [hasHistory, pathOf] = [useCan('show', '/chat-history'), usePlayerPath()];
  const canBlock = useCanBlock();
  const { toggle, edit, pending, dialog } = useBlock(blocks);
  const [search, setSearch] = useState('');
  const found = players
    .filter((player) => matchesSearch(`${player.name} ${detailsOf(player)}`, search))
    // By name, so that a new message does not move another player under the pointer.
    .sort((a, b) => compareValues(a.name, b.name) || compareValues(playerKey(a), playerKey(b)));
  const note =
    found.length > MAX_SHOWN
      ? translate('chat.morePlayers', { count: found.length - MAX_SHOWN })
      : found.length === 0 && translate('chat.noPlayers');

  return (
    <>
      <Box sx={{ display: 'grid', gap: 1.5, p: 2, pb: 1 }}>
        <Heading>
          {translate('chat.players')} ({players.length})
        </Heading>
        <TextField
          type="search"
          label={translate('chat.findPlayer')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </Box>
      {dialog}
      <Box sx={{ overflowY: 'auto', pb: 1 }}>
        <Box component="ul" sx={[LIST, blockStyles]}>
          {found.slice(0, MAX_SHOWN).map((player) => {
            const [key, uid] = [playerKey(player), asText(player.playerId)];
            const to = pathOf(player.partnerId, uid) ?? (hasHistory && uid && historyOf(player));
            return (
              <li key={`${key} ${player.name}`}>
                <div>
                  {to ? <Link to={to}>{player.name}</Link> : player.name}{' '}
                  <BlockedBadge player={player} onEdit={edit} />
                  <small>{detailsOf(player)}</small>
                </div>
                {canBlock && player.blockable && (
                  <BlockButton
                    player={player}
                    busy={pending.includes(key)}
                    onClick={() => toggle(player)}
                  />
                )}
              </li>
            );
          })}
        </Box>
        {note && (
          <Muted align="center" sx={{ p: 2 }}>
            {note}
          </Muted>
        )}
      </Box>
    </>
  );
}

function useTableChat(tableId: number) {
  const queryClient = useQueryClient();
  const provider = useProvider();
  const queryKey = ['chat', 'table', tableId];

  const blocks: BlockSource<ChatPlayer> = {
    reread: async (_, signal) => (await provider.getChat(tableId, { signal })).players,
    async show(player, block) {
      // A poll that is on its way may have read the old state.
      await queryClient.cancelQueries({ queryKey });
      const changed = (each: ChatPlayer) =>
        playerKey(each) === playerKey(player) ? { ...each, ...block } : each;
      queryClient.setQueryData<Chat>(
        queryKey,
        (chat) => chat && { ...chat, players: chat.players.map(changed) },
      );
    },
  };
  const on = [[CHAT_HINT, tableId], 'chat-blocks'] as const;
  return { ...useRead('getChat', tableId, { key: queryKey, everyMs: CHAT_POLL_MS, on }), blocks };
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
  const { data, failure } = useRead('getChatDealer', tableId, {
    everyMs: POLL_MS,
    on: [[FLOOR_HINT, tableId]],
    enabled,
  });

  const name = data === '' ? translate('crud.none') : (data ?? '…');
  return (
    <Typography variant="body2" color={failure ? 'warning' : 'textSecondary'}>
      {translate('chat.dealer')}:{' '}
      {failure ? `${translate('tables.state.unknown')}. ${failure}` : name}
    </Typography>
  );
}

const LAYOUT = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 300px' },
};

const HEIGHT = 'max(420px, 100dvh - 236px)';
const PANE = { display: 'flex', flexDirection: 'column', overflow: 'hidden' };

const HEADER = { alignItems: 'baseline', gap: '0 12px', p: 2, overflowWrap: 'anywhere' };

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
        <Inline sx={{ ...HEADER, borderBottom: 1, borderColor: 'divider' }}>
          <Heading>{chat?.name || numbered}</Heading>
          <Muted sx={{ mr: 'auto' }}>{chat?.name && numbered}</Muted>
          <Dealer tableId={tableId} />
        </Inline>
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
