import Fullscreen from '@mui/icons-material/Fullscreen';
import FullscreenExit from '@mui/icons-material/FullscreenExit';
import { Alert, Box, Button, Paper } from '@mui/material';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { useTranslate } from 'react-admin';
import { MAX_PAGE_SIZE } from '../../../../core/wire';
import { ALARMS, type Alarm, type AlarmKind } from '../../../../domain/alarms';
import { isClosed, type FloorTable, type FloorView } from '../../../../domain/live/floor';
import { CHAT_QUEUE } from '../../../../domain/live/queue';
import { useCan } from '../../../api/authProvider';
import { useRead } from '../../../api/useRead';
import { LoadingScreen } from '../../../app/screens';
import { EmptyNote } from '../../../crud/empty/EmptyNote';
import { inOwnWords } from '../../../i18n/language';
import { CardMessage, cardGrid, Inline } from '../../../ui/layout';
import { useFloor } from '../../live/polls';
import { KnownTables } from '../../tables/LiveTables';
import { AlarmLine } from './AlarmLine';
import { rankOf, Tile, type TileProps } from './Tile';

const POLL_MS = 10_000;
const ACTIVE_ALARMS = { filter: { state: 'active' }, page: 1, perPage: MAX_PAGE_SIZE };
/** The alarms that concern every table. On the full screen, the layout's own notice of them is covered. */
const OF_ALL: AlarmKind[] = ['engine', 'aggregator'];

/** For the live cells. After a failed reading, only the tables' names still hold. */
function knownOf(floor: FloorView, failure?: string) {
  const byTable = (name: keyof FloorTable) =>
    Object.fromEntries(floor.items.map((table) => [table.tableId, table[name]]));
  const [ofStatuses, ofNames] = [floor.statusFailure, floor.namesFailure].map(
    (said) => failure ?? inOwnWords(said?.message, said?.fault),
  );
  const rounds = floor.hasRounds ? byTable('round') : undefined;
  return {
    statuses: ofStatuses ? { failure: ofStatuses } : { data: byTable('status'), rounds },
    names: ofNames ? { failure: ofNames } : { data: byTable('croupier') },
  };
}

const UNKNOWN = { status: null, since: null, round: null, roundSince: null, croupier: null };

const HOLD_MS = 4000;

/** Tiles keep their places while someone aims at one, so that no other table's switch slides under the pointer. */
function useHeldOrder(wanted: number[]) {
  const [held, setHeld] = useState<number[]>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  function hold() {
    setHeld((known) => known ?? wanted);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setHeld(undefined), HOLD_MS);
  }
  return { order: [...new Set([...(held ?? []), ...wanted])], hold };
}

function onFullScreen(listener: () => void) {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

// The whole page is on the full screen, and the tiles cover it, so that dialogs still show.
const WALL = {
  position: 'fixed',
  inset: 0,
  zIndex: 1250,
  overflow: 'auto',
  p: 2,
  bgcolor: 'background.default',
};

function Summary({
  tiles,
  isWall,
  alarms,
}: {
  tiles: TileProps[];
  isWall: boolean;
  alarms: Alarm[];
}) {
  const translate = useTranslate();
  const states = tiles.map(({ table: { status } }) =>
    status === null ? 'unknown' : isClosed({ status }) ? 'closed' : 'open',
  );
  const toggle = () =>
    isWall ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <Inline sx={{ columnGap: 2.5, mb: 1.5, minHeight: 32 }}>
      {(['open', 'closed', 'unknown'] as const).map((state) => {
        const count = states.filter((each) => each === state).length;
        return (
          count > 0 && (
            <span key={state}>
              {translate(`tables.state.${state}`)}: <strong>{count}</strong>
            </span>
          )
        );
      })}
      <Box sx={{ flex: '1 1 240px', typography: 'body2' }}>
        {isWall && alarms.map((alarm) => <AlarmLine key={alarm.id} alarm={alarm} />)}
      </Box>
      {document.fullscreenEnabled && (
        <Button
          size="small"
          color="inherit"
          startIcon={isWall ? <FullscreenExit /> : <Fullscreen />}
          onClick={() => void toggle()}
          sx={{ ml: 'auto' }}
        >
          {translate(`tableOperations.tiles.${isWall ? 'leave' : 'wall'}`)}
        </Button>
      )}
    </Inline>
  );
}

/** The floor at a glance. */
export default function Tiles() {
  const { lastData: floor, failure } = useFloor();
  const alarms = useRead('getAlarms', ACTIVE_ALARMS, {
    everyMs: POLL_MS,
    on: [ALARMS],
    withLists: true,
  });
  const enabled = useCan('show', '/admin-chat');
  const chat = useRead('getWaitingChat', undefined, {
    everyMs: POLL_MS,
    on: [CHAT_QUEUE],
    enabled,
  });
  const isWall = useSyncExternalStore(onFullScreen, () => Boolean(document.fullscreenElement));

  const active = alarms.lastData?.items ?? [];
  const tiles = (floor?.items ?? []).map((table): TileProps => ({
    table: failure ? { ...table, ...UNKNOWN } : table,
    alarms: active.filter(({ tableId }) => tableId === table.tableId),
    chat: chat.data?.[table.tableId],
  }));
  const ranked = tiles.toSorted((a, b) => rankOf(a) - rankOf(b));
  const { order, hold } = useHeldOrder(ranked.map(({ table }) => table.tableId));
  const byId = new Map(tiles.map((tile) => [tile.table.tableId, tile]));

  if (!floor) return failure ? <Alert severity="error">{failure}</Alert> : <LoadingScreen />;
  const unread = !failure && (alarms.failure ?? chat.failure);
  return (
    <Box sx={isWall ? WALL : undefined}>
      <KnownTables {...knownOf(floor, failure)}>
        <Summary
          tiles={tiles}
          isWall={isWall}
          alarms={active.filter(({ kind }) => OF_ALL.includes(kind))}
        />
        <Box
          component="ul"
          onPointerMove={hold}
          onKeyDown={hold}
          sx={{
            ...cardGrid(230, 1.5),
            listStyle: 'none',
            m: 0,
            p: 0,
            zoom: isWall && tiles.length <= 24 ? 1.3 : 1,
          }}
        >
          {order
            .flatMap((id) => byId.get(id) ?? [])
            .map((tile) => (
              <Tile key={tile.table.tableId} {...tile} />
            ))}
        </Box>
        {tiles.length === 0 && (
          <Paper>
            <CardMessage>
              <EmptyNote of="tables" />
            </CardMessage>
          </Paper>
        )}
        {unread && (
          <Alert severity="warning" sx={{ mt: 1.5 }}>
            {unread}
          </Alert>
        )}
      </KnownTables>
    </Box>
  );
}
