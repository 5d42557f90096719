import {
  playerPath,
  type Erasure,
  type ErasureCounts,
  type Hold,
  type Player,
} from '../../../domain/players/wire';
import { post, request, type Call } from '../http';
import { pageOf, type Paging } from './audit';

export const bundled = {
  getHolds: (paging: Paging, call: Call) => pageOf<Hold>('/player-holds', paging, call),
  getErasures: (paging: Paging, call: Call) => pageOf<Erasure>('/player-erasures', paging, call),
  holdPlayer: (player: Player, call: Call) => post(`${playerPath(player)}/hold`, {}, call),
  releasePlayer: (player: Player, call: Call) =>
    request(`${playerPath(player)}/hold`, { ...call, method: 'DELETE' }),
  erasePlayer: (player: Player, call: Call) =>
    post(`${playerPath(player)}/erase`, {}, call) as Promise<Erasure>,
  getErasurePreview: (player: Player, call: Call) =>
    post(`${playerPath(player)}/erase`, {}, { ...call, dryRun: true }) as Promise<{
      counts: ErasureCounts;
      digest: string;
    }>,
};
