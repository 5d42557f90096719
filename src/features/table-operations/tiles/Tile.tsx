import Forum from '@mui/icons-material/ForumOutlined';
import { alpha, Box, Link, Paper, Typography, type Theme } from '@mui/material';
import { memo, useId, type ReactNode } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import type { Alarm } from '../../../../domain/alarms';
import { isClosed, type FloorTable } from '../../../../domain/live/floor';
import { useProvider } from '../../../api/dataProvider';
import { Blank } from '../../../crud/list/Value';
import { Elapsed } from '../../../ui/Elapsed';
import { ELLIPSIS, Inline } from '../../../ui/layout';
import {
  ClosedCell,
  CroupierName,
  LogoutCroupier,
  useCommandsTables,
} from '../../tables/liveCells';
import { RoundLink } from '../../players/PlayerLink';
import { CancelRound } from '../CancelRound';
import { AlarmLine } from './AlarmLine';

export interface TileProps {
  table: FloorTable;
  alarms: Alarm[];
  chat?: { waiting: number };
}

/** Trouble comes first, and closed tables last. */
const TONES = ['error', 'warning', 'unknown', 'success', 'closed'] as const;

function toneOf({ table: { status }, alarms }: TileProps) {
  if (alarms[0]) return alarms.some(({ state }) => state === 'open') ? 'error' : 'warning';
  if (status === null) return 'unknown';
  return isClosed({ status }) ? 'closed' : 'success';
}

export const rankOf = (tile: TileProps) => TONES.indexOf(toneOf(tile));

const frame =
  (tone: (typeof TONES)[number]) =>
  ({ palette }: Theme) => {
    const colour =
      tone === 'unknown' || tone === 'closed' ? palette.text.disabled : palette[tone].main;
    const tint = tone === 'error' || tone === 'warning' ? alpha(colour, 0.08) : 'transparent';
    return {
      display: 'flex',
      flexDirection: 'column',
      px: 1.25,
      py: 1,
      typography: 'body2',
      borderLeft: `6px ${tone === 'unknown' ? 'dotted' : 'solid'} ${colour}`,
      backgroundImage: `linear-gradient(${tint}, ${tint})`,
    };
  };

const FACTS = {
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  columnGap: 1,
  m: 0,
  alignItems: 'center',
};

const Fact = ({ label, children, end }: { label: string; children: ReactNode; end: ReactNode }) => (
  <>
    <Box component="dt" sx={{ color: 'text.secondary', lineHeight: '28px' }}>
      {label}
    </Box>
    <Box component="dd" sx={{ m: 0, ...ELLIPSIS }}>
      {children}
    </Box>
    <Box component="dd" sx={{ m: 0, justifySelf: 'end' }}>
      {end}
    </Box>
  </>
);

/** Ids differ at their ends. */
const ROUND_SHOWN = 6;

function OneTile(props: TileProps) {
  const { table, alarms, chat } = props;
  const { tableId, name, since, round, roundSince, croupier } = table;
  const [translate, provider, heading] = [useTranslate(), useProvider(), useId()];
  const text = (key: string, values?: object) => translate(`tableOperations.tiles.${key}`, values);
  const commands = useCommandsTables();
  const record = { id: table.id, tableId, name };
  const readWhole = async () => (await provider.getOne<RaRecord>('tables', { id: tableId })).data;

  return (
    <Paper component="li" aria-labelledby={heading} sx={frame(toneOf(props))}>
      <Inline sx={{ flexWrap: 'nowrap', alignItems: 'baseline' }}>
        <Typography
          id={heading}
          variant="h3"
          component="h2"
          title={name}
          sx={{ flex: 1, ...ELLIPSIS }}
        >
          {name}
        </Typography>
        <Box sx={{ color: 'text.secondary' }}>{tableId}</Box>
      </Inline>
      <Inline sx={{ minHeight: 28, rowGap: 0 }}>
        <Box sx={{ fontWeight: 600 }}>
          <ClosedCell record={record} readWhole={readWhole} />
        </Box>
        {since && <Elapsed since={since} />}
        {chat && (
          <Link
            component={RouterLink}
            to={`/admin-chat/${tableId}`}
            aria-label={text('waiting', { count: chat.waiting })}
            title={text('waiting', { count: chat.waiting })}
            sx={{
              display: 'flex',
              alignItems: 'center',
              gap: 0.5,
              ml: 'auto',
              p: 0.5,
              fontWeight: 600,
            }}
          >
            <Forum sx={{ fontSize: 16 }} />
            {chat.waiting}
          </Link>
        )}
      </Inline>
      <Box component="dl" sx={FACTS}>
        <Fact label={text('croupier')} end={croupier && <LogoutCroupier record={record} />}>
          <CroupierName record={record} />
        </Fact>
        <Fact label={text('round')} end={commands && <CancelRound record={record} asIcon />}>
          {round && roundSince ? (
            <>
              <Elapsed since={roundSince} /> ·{' '}
              <span title={round}>
                <RoundLink roundId={round}>
                  {round.length > ROUND_SHOWN ? `…${round.slice(1 - ROUND_SHOWN)}` : round}
                </RoundLink>
              </span>
            </>
          ) : (
            <Blank />
          )}
        </Fact>
      </Box>
      {alarms.map((alarm) => (
        <AlarmLine key={alarm.id} alarm={alarm} brief />
      ))}
    </Paper>
  );
}

/** Every answer has all tables, of which few have changed. */
export const Tile = memo(OneTile, (a, b) => JSON.stringify(a) === JSON.stringify(b));
