import { useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useRef } from 'react';
import type { GetListResult, RaRecord } from 'react-admin';
import { SYSTEM_NAME } from '../../../domain/live/wire';
import { asText, isBlank, type Values } from '../../../core/values';
import { fetchPage } from '../../api/wireLists';
import { useEntity } from '../../crud/entity';
import { playerKey, type Player } from '../admin-chat/block/player';
import { useBlock } from '../admin-chat/block/useBlock';

export interface RowPlayer extends Player {
  /** What the Player ID filter finds them by. */
  uid: unknown;
}

export const playerOf = (row: Values): RowPlayer => ({
  playerId: row.playerId ?? row.uid,
  uid: row.uid ?? row.playerId,
  partnerId: row.partnerId,
  name: asText(row.playerName) || asText(row.playerId),
  blocked: Number(row.chatBlock) === 1,
});

/** An existing back end gives no `type`, and tells staff and the game only by their names. */
export function isByPlayer(row: Values): boolean {
  const { playerId, partnerId, name } = playerOf(row);
  if (isBlank(playerId) || isBlank(partnerId)) return false;
  return row.type ? row.type === 'user' : !['admin', SYSTEM_NAME].includes(name);
}

export function useRowBlocks() {
  const queryClient = useQueryClient();
  const { resource } = useEntity();
  const lists = { queryKey: [resource.name, 'getList'] };

  const { toggle, pending } = useBlock<RowPlayer>({
    async reread({ uid, partnerId }, signal) {
      const { pageSize: limit, sort } = resource.list;
      const page = { limit, offset: 0, orderBy: sort.field, direction: sort.order };
      const query = { playerId: uid, partners: [partnerId], ...page };
      return (await fetchPage(resource, resource.wire.path, query, signal)).records.map(playerOf);
    },
    // In place: a reload would move the rows down by whatever was said since.
    show(player, blocked) {
      const changed = (row: RaRecord) =>
        playerKey(playerOf(row)) === playerKey(player)
          ? { ...row, chatBlock: Number(blocked) }
          : row;
      queryClient.setQueriesData<GetListResult<RaRecord>>(
        lists,
        (list) => list && { ...list, data: list.data.map(changed) },
      );
      return Promise.resolve();
    },
  });

  // One function for good, so that the rows are not all drawn again.
  const latest = useRef(toggle);
  useEffect(() => {
    latest.current = toggle;
  });
  return { pending, toggle: useCallback((player: RowPlayer) => void latest.current(player), []) };
}
