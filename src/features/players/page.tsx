import { Box, Paper, Tab, Tabs } from '@mui/material';
import { useEffect } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import type { Erasure, Hold, Player } from '../../../domain/players/wire';
import { catalog } from '../../../resources/catalog';
import { useRead } from '../../api/useRead';
import { PagerBar, pagingIn, pagingParameters } from '../../crud/list/Pager';
import { DialogHost } from '../../crud/useDialog';
import { useSearchedOptions } from '../../crud/useOptions';
import { CardMessage, STACK, UNDERLINED } from '../../ui/layout';
import { PlainTable, STACKED_ON_PHONE, type PlainColumn } from '../../ui/PlainTable';
import { utcText } from '../admin-chat/parts';
import { PlayerLink } from './PlayerLink';
import { PlayerSearch } from './PlayerSearch';
import { HoldButton } from './privacy/controls';

const PAGE_SIZE = 25;
const READS = { holds: 'getHolds', erasures: 'getErasures' } as const;

type Row = Player & Partial<Hold & Erasure>;

function Rows({ tab, rows }: { tab: keyof typeof READS; rows: Row[] }) {
  const translate = useTranslate();
  const text = (name: string) => translate(`privacy.${name}`);
  const ids = rows.map(({ operatorId }) => operatorId);
  const { options } = useSearchedOptions(catalog.get('operators'), ids);
  const operatorOf = ({ operatorId }: Row) =>
    options.find(({ value }) => value === operatorId)?.label ?? `${operatorId}`;
  const release = ({ operatorId, playerId }: Row) => (
    <HoldButton isHeld size="small" player={{ operatorId, playerId }} name={playerId} />
  );
  const columns: PlainColumn<Row>[] = [
    {
      head: text('playerId'),
      cell: (row) => <PlayerLink operatorId={row.operatorId} playerId={row.playerId} />,
    },
    { head: text('operator'), cell: operatorOf },
    {
      head: translate('crud.utc', { label: text('time') }),
      cell: (row) => utcText(row.heldAt ?? row.erasedAt),
    },
    { head: text('by'), cell: (row) => row.heldBy ?? row.erasedBy },
    ...(tab === 'holds'
      ? [
          { head: text('reason'), cell: (row: Row) => <bdi>{row.reason}</bdi> },
          { head: text('actions'), cell: release },
        ]
      : [
          {
            head: text('state'),
            cell: (row: Row) => text(row.isFinished ? 'finished' : 'unfinished'),
          },
        ]),
  ];
  return (
    <PlainTable
      {...{ columns, rows }}
      label={text(`tabs.${tab}`)}
      sx={[
        { '& td': { overflowWrap: 'anywhere' }, '& button': { whiteSpace: 'nowrap' } },
        STACKED_ON_PHONE,
      ]}
    />
  );
}

/** Finds a player, and lists the holds and the erasures. Its tab and its page live in the address. */
export default function PlayersPage() {
  const translate = useTranslate();
  const [given, setParameters] = useSearchParams();
  const [tab, place] = [
    given.get('tab') === 'erasures' ? 'erasures' : 'holds',
    pagingIn(given, PAGE_SIZE),
  ] as const;
  const { data, failure } = useRead(READS[tab], place, { withLists: true, on: ['players'] });

  function show(shown: string, to = { ...place, page: 1 }, replace = false) {
    const all = Object.entries({ tab: shown, ...pagingParameters(to, PAGE_SIZE) });
    setParameters(
      new URLSearchParams(all.flatMap(([name, value]) => (value ? [[name, `${value}`]] : []))),
      { replace },
    );
  }
  // The last page's last hold has been released.
  useEffect(() => {
    const page = Math.max(Math.ceil((data?.total ?? 0) / place.perPage), 1);
    if (data && page < place.page) show(tab, { ...place, page }, true);
  });

  return (
    <DialogHost>
      <Box sx={STACK}>
        <Paper sx={{ p: 2, pb: 1.5 }}>
          <PlayerSearch />
        </Paper>
        <Paper sx={{ overflow: 'hidden' }}>
          <Tabs value={tab} onChange={(_, to: string) => show(to)} sx={{ px: 1, ...UNDERLINED }}>
            {Object.keys(READS).map((each) => (
              <Tab key={each} value={each} label={translate(`privacy.tabs.${each}`)} />
            ))}
          </Tabs>
          {data?.items[0] ? (
            <Rows tab={tab} rows={data.items} />
          ) : (
            <CardMessage failed={Boolean(failure)}>
              {failure ?? translate(data ? `privacy.none.${tab}` : 'crud.loading')}
            </CardMessage>
          )}
          <PagerBar
            {...place}
            pageSize={PAGE_SIZE}
            total={data?.total ?? 0}
            setPage={(page) => show(tab, { ...place, page })}
            setPerPage={(perPage) => show(tab, { page: 1, perPage })}
          />
        </Paper>
      </Box>
    </DialogHost>
  );
}
