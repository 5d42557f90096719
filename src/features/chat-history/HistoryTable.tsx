import { Table, TableCell } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { memo, type ReactNode } from 'react';
import {
  useEvent,
  useListContext,
  useTranslate,
  type GetListResult,
  type RaRecord,
} from 'react-admin';
import { Link } from 'react-router';
import type { Resource } from '../../../core/resource';
import { asText, isBlank, type Values } from '../../../core/values';
import { shownPlayerName } from '../../../domain/live/chatCsv';
import { SYSTEM_NAME } from '../../../domain/live/wire';
import { blockIn, playerKey, type Player } from '../../api/calls/chat';
import { useProvider } from '../../api/dataProvider';
import { useEntity, useLabels } from '../../crud/entity';
import { ColumnHeading } from '../../crud/list/RecordTable';
import { useColumns } from '../../crud/list/useColumns';
import { useRows } from '../../crud/list/useRows';
import { useRecordNames } from '../../crud/useRecordNames';
import { CardMessage, ELLIPSIS } from '../../ui/layout';
import { FittedTable } from '../../ui/FittedTable';
import { Reloading } from '../../ui/ProgressBar';
import { usePlayerPath } from '../../ui/storyLinks';
import {
  BlockButton,
  BlockedBadge,
  blockStyles,
  useBlock,
  useCanBlock,
} from '../admin-chat/blocks';
import { utcText } from '../admin-chat/parts';
import { SuspendedMarkOf } from '../operators/OperatorLink';

interface RowPlayer extends Player {
  /** What the Player ID filter finds them by. */
  uid: unknown;
}

const playerOf = (row: Values): RowPlayer => ({
  playerId: row.playerId ?? row.uid,
  uid: row.uid ?? row.playerId,
  partnerId: row.partnerId,
  name: asText(row.playerName) || asText(row.playerId),
  ...blockIn(row),
});

/** An existing back end gives no `type`, and tells staff and the game only by their names. */
function isByPlayer(row: Values): boolean {
  const { playerId, partnerId, name } = playerOf(row);
  if (isBlank(playerId) || isBlank(partnerId)) return false;
  return row.type ? row.type === 'user' : !['admin', SYSTEM_NAME].includes(name);
}

function useRowBlocks() {
  const queryClient = useQueryClient();
  const [{ resource }, provider] = [useEntity(), useProvider()];
  const lists = { queryKey: [resource.name, 'getList'] };

  const { toggle, ...blocks } = useBlock<RowPlayer>({
    async reread({ uid, partnerId }, signal) {
      const filter = { playerId: uid, partners: [partnerId] };
      const { data } = await provider.getList<RaRecord>(resource.name, { filter, signal });
      return data.map(playerOf);
    },
    // In place: a reload would move the rows down by whatever was said since.
    show(player, { blocked, reason: blockReason, until: blockUntil }) {
      const changed = (row: RaRecord) =>
        playerKey(playerOf(row)) === playerKey(player)
          ? { ...row, chatBlock: Number(blocked), blockReason, blockUntil }
          : row;
      queryClient.setQueriesData<GetListResult<RaRecord>>(
        lists,
        (list) => list && { ...list, data: list.data.map(changed) },
      );
      return Promise.resolve();
    },
  });

  // One function for good, so that the rows are not all drawn again.
  return { ...blocks, toggle: useEvent(toggle) };
}

interface HistoryRowProps {
  row: Values;
  tableName?: string;
  columns: Resource['list']['columns'];
  busy: boolean;
  /** Without it, the row has no cell for the button. */
  onToggle?: (player: RowPlayer) => void;
  onEdit?: (player: RowPlayer) => void;
}

const HistoryRow = memo(function HistoryRow(props: HistoryRowProps) {
  const { row, tableName, columns, busy, onToggle, onEdit } = props;
  const translate = useTranslate();
  const player = playerOf(row);
  const [playerId, uid] = [asText(player.playerId), asText(player.uid)];
  const audience = asText(row.audience);
  const to = usePlayerPath()(row.partnerId, playerId);
  const linked = (text: string) => (to ? <Link to={to}>{text}</Link> : text);
  const cells: Record<string, ReactNode> = {
    date: utcText(row.date),
    tableId: (
      <>
        {asText(row.tableId)} <small title={tableName}>{tableName}</small>
      </>
    ),
    partnerName: (
      <>
        {asText(row.partnerName ?? row.partnerId)}{' '}
        {!isBlank(row.partnerId) && <SuspendedMarkOf id={row.partnerId} />}
      </>
    ),
    playerName: (
      <>
        {linked(asText(shownPlayerName(row)))} <BlockedBadge player={player} onEdit={onEdit} />
        {audience && <small>{translate(`chat.audience.${audience}`, { _: audience })}</small>}
      </>
    ),
    playerId: (
      <>
        {linked(playerId)}
        {uid !== playerId && <small>{translate('chatHistory.uid', { uid })}</small>}
      </>
    ),
  };
  return (
    <tr>
      {columns.map(({ name }) => (
        <td key={name} className={name}>
          {cells[name] ?? asText(row[name])}
        </td>
      ))}
      {onToggle && (
        <td className="row-actions">
          {isByPlayer(row) && (
            <BlockButton player={player} busy={busy} onClick={() => onToggle(player)} />
          )}
        </td>
      )}
    </tr>
  );
});

const CELLS = {
  '& th, & td': { px: 1, '&:first-of-type': { pl: 2 }, '&:last-of-type': { pr: 2 } },
  '& td': {
    height: 40,
    py: 0.5,
    maxWidth: 200,
    borderBottom: 1,
    borderColor: 'divider',
    fontSize: '0.8125rem',
    overflowWrap: 'break-word',
  },
  '& tbody tr:hover': { bgcolor: 'action.hover' },
  '& td a': { color: 'primary.main', '&:not(:hover)': { textDecoration: 'none' } },
  '& .id, & small': { color: 'text.secondary' },
  '& .id, & .date, & .tableId': { whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' },
  '& td.partnerName': { minWidth: 130 },
  '& td.playerName:has(.block-badge)': { minWidth: 170, '& small': ELLIPSIS },
  '& td.tableId small': { ...ELLIPSIS, maxWidth: 104 },
  '& small': { display: 'block' },
  '& td.message': { width: '30%', minWidth: 220, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
  '& .row-actions': { textAlign: 'right' },
};

/** Plain markup in place of the generated table, which is slow at a thousand rows and cuts text. */
export function HistoryTable() {
  const translate = useTranslate();
  const { own } = useLabels();
  const { sortable } = useEntity().resource.list;
  const { shown: columns } = useColumns();
  const { isFetching } = useListContext();
  const { rows, note, failed } = useRows();
  const { toggle, edit, pending, dialog } = useRowBlocks();
  const tableNameOf = useRecordNames(
    'tables',
    rows.map(({ tableId }) => tableId as unknown),
  );
  const canBlock = useCanBlock();

  function heading({ name, label: declared, field }: (typeof columns)[number]) {
    const plain = own(`columns.${name}`, declared);
    const label = field.kind === 'datetime' ? translate('crud.utc', { label: plain }) : plain;
    const disableSort = !sortable.includes(name);
    return <ColumnHeading key={name} source={name} label={label} disableSort={disableSort} />;
  }

  return (
    <Reloading busy={isFetching}>
      {/* Contained, so that typing in a filter does not lay out or paint the rows again. */}
      <FittedTable sx={{ contain: 'content' }}>
        <Table sx={[CELLS, blockStyles]}>
          <thead>
            <tr>
              {columns.map(heading)}
              {canBlock && (
                <TableCell variant="head" component="th" scope="col" className="row-actions">
                  {translate('crud.actions')}
                </TableCell>
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <HistoryRow
                key={row.id}
                row={row}
                tableName={tableNameOf(row.tableId)}
                columns={columns}
                busy={pending.includes(playerKey(playerOf(row)))}
                onToggle={canBlock ? toggle : undefined}
                onEdit={edit}
              />
            ))}
          </tbody>
        </Table>
      </FittedTable>
      {rows.length === 0 && <CardMessage failed={failed}>{note}</CardMessage>}
      {dialog}
    </Reloading>
  );
}
