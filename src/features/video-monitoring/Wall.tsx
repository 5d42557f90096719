import { Alert, Box, Paper, Stack } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { asList, asText, isObject } from '../../../core/values';
import type { Feed } from '../../api/calls/live';
import { useCurrentUser } from '../../api/currentUser';
import { useProvider } from '../../api/dataProvider';
import type { Call } from '../../api/http';
import { stored } from '../../api/stored';
import { useRead } from '../../api/useRead';
import { MultiSelect } from '../../crud/inputs/MultiSelect';
import { CardMessage } from '../../ui/CardMessage';
import { useTableStatuses } from '../live/polls';
import { useKeepAlive } from './connection';
import { Tile } from './Tile';

/** By user name. */
const walls = stored('videoWalls', (found) => (isObject(found) ? found : {}));

interface Selection {
  chosen: string[];
  paused: string[];
}

function remembered(username: string): Selection {
  const wall = walls.reload()[username];
  const idsIn = (name: string) => (isObject(wall) ? asList(wall[name]).map(asText) : []);
  return { chosen: idsIn('chosen'), paused: idsIn('paused') };
}

/** Read once and not followed, so that two windows can show different walls. */
export function useSelection() {
  const { username } = useCurrentUser();
  const [selection, setSelection] = useState(() => remembered(username));
  const { chosen, paused } = selection;

  function keep(next: Selection) {
    setSelection(next);
    walls.set({ ...walls.reload(), [username]: next });
  }
  return {
    ...selection,
    choose: (ids: string[]) =>
      keep({ chosen: ids, paused: paused.filter((id) => ids.includes(id)) }),
    setPaused: (id: string, isPaused: boolean) =>
      keep({ chosen, paused: isPaused ? [...paused, id] : paused.filter((each) => each !== id) }),
  };
}

const LIST_POLL_MS = 30_000;

/** The list stays through a failure, because the streams do not depend on the API. */
function useStreams() {
  const [translate, provider] = [useTranslate(), useProvider()];
  async function load(_: void, call: Call) {
    const feeds = await provider.getStreams(undefined, call);
    if (!feeds) throw new Error(translate('video.notList'));
    return feeds;
  }
  return useRead(load, undefined, { key: ['live', 'streams'], everyMs: LIST_POLL_MS });
}

/** A few tiles are large; more of them share the width. */
const gridOf = (tiles: number) => ({
  display: 'grid',
  gap: 2,
  gridTemplateColumns: `repeat(auto-fill, minmax(min(100%, ${tiles > 4 ? 320 : 460}px), 1fr))`,
});

export function Wall({ onEnd }: { onEnd: () => void }) {
  const translate = useTranslate();
  const { lastData: feeds, failure } = useStreams();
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
