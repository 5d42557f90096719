import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import { LinkOrText, usePlayerPath, useRoundPath } from '../../ui/storyLinks';

interface Props {
  operatorId: unknown;
  playerId: unknown;
  /** In place of the id, such as a name. */
  children?: ReactNode;
}

export const PlayerLink = ({ operatorId, playerId, children }: Props) => (
  <LinkOrText to={usePlayerPath()(operatorId, playerId)}>{children ?? asText(playerId)}</LinkOrText>
);

export const RoundLink = ({ roundId, children }: { roundId: unknown; children?: ReactNode }) => (
  <LinkOrText to={useRoundPath()(roundId)}>{children ?? asText(roundId)}</LinkOrText>
);

/** A line after a text that has already named the round. Without the page it is nothing. */
export function ToRound({ roundId }: { roundId: unknown }) {
  const [translate, to] = [useTranslate(), useRoundPath()(roundId)];
  return (
    to && (
      <span style={{ display: 'block' }}>
        <LinkOrText to={to}>{translate('players.round', { roundId })}</LinkOrText>
      </span>
    )
  );
}
