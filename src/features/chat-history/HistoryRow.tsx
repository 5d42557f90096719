import { memo, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { shownPlayerName } from '../../../domain/live/chatCsv';
import { asText, type Values } from '../../../core/values';
import type { Resource } from '../../../core/resource';
import { BlockButton, BlockedBadge } from '../admin-chat/block/BlockButton';
import { utcText } from '../admin-chat/time';
import { isByPlayer, playerOf, type RowPlayer } from './useRowBlocks';

interface Props {
  row: Values;
  columns: Resource['list']['columns'];
  busy: boolean;
  onToggle: (player: RowPlayer) => void;
}

export const HistoryRow = memo(function HistoryRow({ row, columns, busy, onToggle }: Props) {
  const translate = useTranslate();
  const player = playerOf(row);
  const [playerId, uid] = [asText(player.playerId), asText(player.uid)];
  const audience = asText(row.audience);
  const cells: Record<string, ReactNode> = {
    date: utcText(row.date),
    partnerName: asText(row.partnerName ?? row.partnerId),
    playerName: (
      <>
        {asText(shownPlayerName(row))} {player.blocked && <BlockedBadge />}
        {audience && <small>{translate(`chat.audience.${audience}`, { _: audience })}</small>}
      </>
    ),
    playerId: (
      <>
        {playerId}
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
      <td className="row-actions">
        {isByPlayer(row) && (
          <BlockButton player={player} busy={busy} onClick={() => onToggle(player)} />
        )}
      </td>
    </tr>
  );
});
