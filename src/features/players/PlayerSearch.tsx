import { Box, List, ListItem, ListItemButton, ListItemText, TextField } from '@mui/material';
import { useState, type ComponentType } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useNavigate } from 'react-router';
import { useCount } from '../../ui/format';
import { isComposing } from '../../ui/isComposing';
import { Muted } from '../../ui/layout';
import { usePlayerSearch } from './usePlayerSearch';

type Hit = { to: string; label: string; hint?: string; Icon: ComponentType };

/** The palette's search for players and rounds, as a field with the hits below it. */
export function PlayerSearch() {
  const [translate, counted, navigate] = [useTranslate(), useCount(), useNavigate()];
  const [text, setText] = useState('');
  const { rounds, players, isDone, failure } = usePlayerSearch(text.trim());
  const hits: Hit[] = [...rounds, ...players];
  const outcome = hits[0] ? counted('palette.count', hits.length) : translate('palette.none');
  return (
    <Box sx={{ display: 'grid', gap: 0.5, gridTemplateColumns: 'minmax(0, 1fr)', maxWidth: 560 }}>
      <TextField
        type="search"
        label={translate('players.search')}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Enter' && !isComposing(nativeEvent) && isDone && hits[0])
            void navigate(hits[0].to);
        }}
        slotProps={{ htmlInput: { maxLength: 250 } }}
      />
      <Muted component="output" color={failure ? 'error' : 'textSecondary'}>
        {text.trim() && (isDone ? (failure ?? outcome) : translate('palette.searching'))}
      </Muted>
      {hits[0] && (
        <List dense disablePadding aria-label={translate('palette.results')}>
          {hits.map(({ to, label, hint, Icon }) => (
            <ListItem key={to} disablePadding>
              <ListItemButton component={Link} to={to} sx={{ gap: 1.5, overflowWrap: 'anywhere' }}>
                <Icon />
                <ListItemText primary={<bdi>{label}</bdi>} secondary={hint} />
              </ListItemButton>
            </ListItem>
          ))}
        </List>
      )}
    </Box>
  );
}
