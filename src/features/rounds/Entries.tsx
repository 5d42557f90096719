import Visibility from '@mui/icons-material/VisibilityOutlined';
import { Alert, Box, Chip } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import {
  asLogged,
  FINDINGS,
  hasFinding,
  type Occurrence,
  type RoundEntry,
  type RoundPlayer,
} from '../../../domain/rounds/wire';
import { PagerBar, usePaging } from '../../crud/list/Pager';
import { IconAction } from '../../ui/IconAction';
import { Inline, LINKS_IN_TEXT, Muted } from '../../ui/layout';
import { PlainTable, STACKED_ON_PHONE, type PlainColumn } from '../../ui/PlainTable';
import { DetailsDialog, entriesOf } from '../logs/EntryTable';
import { PlayerLink } from '../players/PlayerLink';
import { Card, Time, useText } from './parts';

const Who = ({ operatorId, operatorName, playerId }: RoundPlayer) => (
  <Box component="span" sx={LINKS_IN_TEXT}>
    <PlayerLink operatorId={operatorId} playerId={playerId} />{' '}
    <Muted component="span">{operatorName ?? `#${operatorId}`}</Muted>
  </Box>
);

const MOST_NAMED = 10;

/** One notice for each kind of finding, with whom it concerns. */
export function Findings({ players }: Pick<Occurrence, 'players'>) {
  const text = useText();
  if (!players.some(hasFinding)) {
    const isClear = players.every(({ entries }) =>
      entries.every(({ kind, answer }) => kind !== 'unknown' && answer !== 'unknown'),
    );
    return <Alert severity="info">{text(isClear ? 'nothingFound' : 'nothingKnown')}</Alert>;
  }
  return FINDINGS.map((kind) => {
    const concerned = players.filter(({ findings }) => findings.some((each) => each.kind === kind));
    const more = concerned.length - MOST_NAMED;
    return (
      concerned.length > 0 && (
        <Alert key={kind} severity={kind === 'rollback' ? 'info' : 'warning'}>
          <strong>{text(`findings.${kind}`)}</strong> · {text(`meanings.${kind}`)}
          <Inline sx={{ columnGap: 2.5, rowGap: 0.5, mt: 0.5, overflowWrap: 'anywhere' }}>
            {concerned.slice(0, MOST_NAMED).map((player) => (
              <span key={`${player.operatorId} ${player.playerId}`}>
                <Who {...player} />
              </span>
            ))}
            {more > 0 && `+${more}`}
          </Inline>
        </Alert>
      )
    );
  });
}

interface Row {
  player: RoundPlayer;
  entry: RoundEntry;
}

const STYLE = {
  '& td': { overflowWrap: 'anywhere' },
  '& tr > :last-child': { textAlign: 'right' },
  ...STACKED_ON_PHONE,
};

/** Each player's entries in order. Those with a finding come first. */
export function Entries({ players, startedAt }: Occurrence) {
  const [text, translate] = [useText(), useTranslate()];
  const [opened, setOpened] = useState<RoundEntry>();
  const { shown, isPaged, paging } = usePaging(
    players
      .toSorted((a, b) => Number(hasFinding(b)) - Number(hasFinding(a)))
      .flatMap((player) => player.entries.map((entry): Row => ({ player, entry }))),
  );
  const columns: PlainColumn<Row>[] = [
    {
      head: text('player'),
      cell: (row) =>
        (row === shown[0] || row.entry === row.player.entries[0]) && <Who {...row.player} />,
    },
    { head: text('time'), cell: ({ entry }) => <Time at={entry.timestamp} since={startedAt} /> },
    {
      head: translate('logs.fields.message'),
      cell: ({ player, entry }) => (
        <Inline>
          <bdi>{entry.message}</bdi>
          {player.findings
            .filter(({ entryIds }) => entryIds.includes(entry.id))
            .map(({ kind }) => (
              <Chip
                key={kind}
                size="small"
                color={kind === 'rollback' ? 'info' : 'warning'}
                label={text(`findings.${kind}`)}
              />
            ))}
        </Inline>
      ),
    },
    {
      head: text('amount'),
      cell: ({ entry: { amount, currency } }) =>
        amount && (
          <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
            {amount} {currency}
          </Box>
        ),
    },
    { head: text('answer'), cell: ({ entry }) => text(`answers.${entry.answer}`) },
    { head: translate('logs.fields.transactionId'), cell: ({ entry }) => entry.transactionId },
    {
      head: translate('crud.actions'),
      cell: ({ entry }) => (
        <IconAction
          label={translate('logs.show')}
          icon={Visibility}
          onClick={() => setOpened(entry)}
        />
      ),
    },
  ];
  const [details] = entriesOf(opened ? [asLogged(opened)] : []);
  return (
    <Card title={text('entries')}>
      <PlainTable columns={columns} rows={shown} keyOf={({ entry }) => entry.id} sx={STYLE} />
      {isPaged && <PagerBar {...paging} />}
      {details && <DetailsDialog entry={details} onClose={() => setOpened(undefined)} />}
    </Card>
  );
}
