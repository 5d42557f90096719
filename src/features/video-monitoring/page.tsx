import Bedtime from '@mui/icons-material/BedtimeOutlined';
import VideocamOff from '@mui/icons-material/VideocamOffOutlined';
import { Alert, Box, Button, Paper, Stack } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { asList, asText, isObject } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import type { Feed } from '../../api/calls/live';
import { getConfig } from '../../api/config';
import { useCurrentUser } from '../../api/currentUser';
import { useProvider } from '../../api/dataProvider';
import type { Call } from '../../api/http';
import { stored } from '../../api/observable';
import { useRead } from '../../api/useRead';
import { EmptyNote } from '../../crud/empty/EmptyNote';
import { MultiSelect } from '../../crud/inputs/OptionSelect';
import { cardGrid, CardMessage } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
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
function useSelection() {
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

function Wall({ onEnd }: { onEnd: () => void }) {
  const translate = useTranslate();
  const { lastData: feeds, failure } = useStreams();
  const statuses = useTableStatuses();
  const { chosen, paused, choose, setPaused } = useSelection();
  useKeepAlive(onEnd);

  const shown = chosen.flatMap((id) => feeds?.find((feed) => feed.id === id) ?? []);
  const options = (feeds ?? []).map((feed) => ({
    value: feed.id,
    label: feed.name,
    hint: markOf(feed) === 'closed' ? translate('video.closedHint', { ...feed }) : feed.tableId,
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
              {feeds?.length === 0 ? (
                <EmptyNote of="streams">{translate('video.none')}</EmptyNote>
              ) : (
                translate(feeds ? 'video.prompt' : 'crud.loading')
              )}
            </CardMessage>
          )
        )}
      </Paper>
      {statuses.failure && shown.length > 0 && (
        <Alert severity="warning">
          {translate('video.statusFailed', { cause: statuses.failure })}
        </Alert>
      )}
      {/* A few tiles are large; more of them share the width. */}
      <Box sx={cardGrid(shown.length > 4 ? 320 : 460)}>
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

export default function VideoMonitoringPage() {
  const translate = useTranslate();
  const bundled = useCan('hasLiveSettings');
  const [hasEnded, setHasEnded] = useState(false);

  if (!getConfig().streamUrl) {
    return (
      <Notice
        icon={<VideocamOff />}
        title={translate('video.unset.title')}
        text={translate(bundled ? 'video.unset.bundled' : 'video.unset.consoleOnly')}
      />
    );
  }
  // The whole wall goes, since its polls alone would keep the user signed in.
  if (hasEnded) {
    return (
      <Notice
        kind="alert"
        icon={<Bedtime />}
        title={translate('video.ended.title')}
        text={translate('video.ended.text')}
      >
        <Button variant="contained" onClick={() => setHasEnded(false)}>
          {translate('video.ended.resume')}
        </Button>
      </Notice>
    );
  }
  return <Wall onEnd={() => setHasEnded(true)} />;
}
