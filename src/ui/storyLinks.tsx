import { Link } from '@mui/material';
import type { MouseEvent, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { asText } from '../../core/values';
import { PART_PAGES, PLAYER_READERS } from '../../domain/players/pages';
import { playerPath, roundPath } from '../../domain/players/wire';
import { useAllows } from '../api/authProvider';

/** A browser takes the segments `.` and `..` out of an address, however they are written. */
const fitsAddress = (id: string) => !/^\.{0,2}$/.test(id);

/** Gives a player's address, or undefined where the back end or the user has no such page. */
export function usePlayerPath() {
  const allows = useAllows();
  const hasPage = allows('getPlayer') && PLAYER_READERS.some((page) => allows('show', page));
  return (operatorId: unknown, playerId: unknown) => {
    const player = { operatorId: Number(operatorId), playerId: asText(playerId) };
    const isKnown = /^\d+$/.test(asText(operatorId)) && fitsAddress(player.playerId);
    return hasPage && isKnown ? playerPath(player) : undefined;
  };
}

export function useRoundPath() {
  const allows = useAllows();
  const hasPage = allows('getPlayer') && allows('show', PART_PAGES.logs);
  return (roundId: unknown) =>
    hasPage && fitsAddress(asText(roundId)) ? roundPath(asText(roundId)) : undefined;
}

/** To leave a dialog would lose what was typed in it, so from there a link opens a new tab. */
function follow(event: MouseEvent<HTMLAnchorElement>) {
  event.stopPropagation();
  if (!event.currentTarget.closest('[role=dialog]')?.querySelector('input, textarea')) return;
  event.preventDefault();
  window.open(event.currentTarget.href, '_blank', 'noopener');
}

/** Without an address it is plain text. A click on it is not one on the row around it. */
export const LinkOrText = ({ to, children }: { to?: string; children: ReactNode }) =>
  to ? (
    <Link component={RouterLink} to={to} onClick={follow}>
      {children}
    </Link>
  ) : (
    children
  );
