import { Alert, Box, Paper, Stack } from '@mui/material';
import { useTranslate } from 'react-admin';
import { MultiSelect } from '../../crud/inputs/MultiSelect';
import { CardMessage } from '../../ui/CardMessage';
import { useTableStatuses } from '../live/useLiveTables';
import { Tile } from './Tile';
import { useKeepAlive } from './useKeepAlive';
import { useSelection } from './useSelection';
import { useStreams, type Feed } from './useStreams';

/** A few tiles are large; more of them share the width. */
const gridOf = (tiles: number) => ({
  display: 'grid',
  gap: 2,
  gridTemplateColumns: `repeat(auto-fill, minmax(min(100%, ${tiles > 4 ? 320 : 460}px), 1fr))`,
});

export function Wall({ onEnd }: { onEnd: () => void }) {
  const translate = useTranslate();
  const { feeds, failure } = useStreams();
  const statuses = useTableStatuses();
  const { chosen, paused, choose, setPaused } = useSelection();
  useKeepAlive(onEnd);

  const shown = chosen.flatMap((id) => feeds?.find((feed) => feed.id === id) ?? []);
  const options = (feeds ?? []).map((feed) => ({
    value: feed.id,
    label: feed.name,
    hint:
      markOf(feed) === 'closed'
        ? translate('video.closedHint', { tableId: feed.tableId })
        : feed.tableId,
  }));

  function markOf({ tableId, closed }: Feed) {
    if (!statuses.data && !statuses.failure) return closed ? 'closed' : undefined;
    const status = statuses.data?.[tableId];
    return status === 'closed' ? 'closed' : status ? undefined : 'unknown';
  }

  return (
    <Stack spacing={2}>
      <Paper>
        <Box sx={{ p: 2, pb: 1 }}>
          <MultiSelect
            label={translate('video.streams')}
            options={options}
            value={shown.map(({ id }) => id)}
            onChange={choose}
            loading={!feeds && !failure}
            failure={failure}
          />
        </Box>
        {failure ? (
          <Alert severity="error" sx={{ mx: 2, mb: 2 }}>
            {translate('video.listFailed', { cause: failure })}
          </Alert>
        ) : (
          shown.length === 0 && (
            <CardMessage>
              {translate(!feeds ? 'crud.loading' : feeds[0] ? 'video.prompt' : 'video.none')}
            </CardMessage>
          )
        )}
      </Paper>
      {statuses.failure && shown.length > 0 && (
        <Alert severity="warning">
          {translate('video.statusFailed', { cause: statuses.failure })}
        </Alert>
      )}
      <Box sx={gridOf(shown.length)}>
        {shown.map((feed) => (
          <Tile
            key={feed.id}
            feed={feed}
            mark={markOf(feed)}
            paused={paused.includes(feed.id)}
            onPause={(isPaused) => setPaused(feed.id, isPaused)}
            onRemove={() => choose(chosen.filter((id) => id !== feed.id))}
          />
        ))}
      </Box>
    </Stack>
  );
}
