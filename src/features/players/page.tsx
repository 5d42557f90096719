import { Box, Paper, Tab, Tabs } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { Erasure, Hold, Player } from '../../../domain/players/wire';
import { catalog } from '../../../resources/catalog';
import { useRead } from '../../api/useRead';
import { AddressPager, usePagedAddress } from '../../crud/list/AddressPager';
import { DialogHost } from '../../crud/useDialog';
import { useSearchedOptions } from '../../crud/useOptions';
import { CardMessage, STACK, UNDERLINED } from '../../ui/layout';
import { PlainTable, STACKED_ON_PHONE, type PlainColumn } from '../../ui/PlainTable';
import { utcText } from '../admin-chat/parts';
import { PlayerLink } from './PlayerLink';
import { PlayerSearch } from './PlayerSearch';
import { HoldButton } from './privacy/controls';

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
  const address = usePagedAddress();
  const tab = address.given.get('tab') === 'erasures' ? 'erasures' : 'holds';
  const { data, failure } = useRead(READS[tab], address.place, {
    withLists: true,
    on: ['players'],
  });

  return (
    <DialogHost>
      <Box sx={STACK}>
        <Paper sx={{ p: 2, pb: 1.5 }}>
          <PlayerSearch />
        </Paper>
        <Paper sx={{ overflow: 'hidden' }}>
          <Tabs
            value={tab}
            onChange={(_, to: string) => address.show({ tab: to })}
            sx={{ px: 1, ...UNDERLINED }}
          >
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
          <AddressPager shrinks address={address} filter={{ tab }} total={data?.total} />
        </Paper>
      </Box>
    </DialogHost>
  );
}
