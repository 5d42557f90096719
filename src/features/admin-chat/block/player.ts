import { asText } from '../../../../core/values';

export interface Player {
  /** Both ids go back as they came, text or number. */
  playerId: unknown;
  /** The operator. */
  partnerId: unknown;
  name: string;
  blocked: boolean;
}

/** Two operators may give out the same player id. */
export const playerKey = ({ partnerId, playerId }: Pick<Player, 'partnerId' | 'playerId'>) =>
  `${asText(partnerId)} ${asText(playerId)}`;
