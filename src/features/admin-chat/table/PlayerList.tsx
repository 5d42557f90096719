import { Box, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { matchesSearch } from '../../../../core/dictionary';
import { asText } from '../../../../core/values';
import { useCan } from '../../../api/authProvider';
import { playerKey, type ChatPlayer } from '../../../api/calls/readChat';
import { compareValues } from '../../../api/wireLists';
import { BlockButton, BlockedBadge, blockStyles, useBlock, type BlockSource } from '../blocks';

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

interface Props {
  players: ChatPlayer[];
  blocks: BlockSource<ChatPlayer>;
}

export function PlayerList({ players, blocks }: Props) {
  const translate = useTranslate();
  const hasHistory = useCan('show', '/chat-history');
  const { toggle, pending } = useBlock(blocks);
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
        <Typography variant="h3" component="h2">
          {translate('chat.players')} ({players.length})
        </Typography>
        <TextField
          type="search"
          label={translate('chat.findPlayer')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </Box>
      <Box sx={{ overflowY: 'auto', pb: 1 }}>
        <Box component="ul" sx={[LIST, blockStyles]}>
          {found.slice(0, MAX_SHOWN).map((player) => {
            const [key, uid] = [playerKey(player), asText(player.playerId)];
            return (
              <li key={`${key} ${player.name}`}>
                <div>
                  {hasHistory && uid ? (
                    <Link to={historyOf(player)}>{player.name}</Link>
                  ) : (
                    player.name
                  )}{' '}
                  {player.blocked && <BlockedBadge />}
                  <small>{detailsOf(player)}</small>
                </div>
                {player.blockable && (
                  <BlockButton
                    player={player}
                    busy={pending.includes(key)}
                    onClick={() => void toggle(player)}
                  />
                )}
              </li>
            );
          })}
        </Box>
        {note && (
          <Typography variant="body2" color="textSecondary" align="center" sx={{ p: 2 }}>
            {note}
          </Typography>
        )}
      </Box>
    </>
  );
}
