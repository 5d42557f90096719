import { Chip } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import type { ChatFlag, FlagKind } from '../../../../domain/chat-flags/wire';
import { Muted } from '../../../ui/layout';

const COLOURS = { harm: 'error', cheating: 'warning', abuse: 'default' } as const;

export function KindChip({ kind }: { kind: FlagKind }) {
  const translate = useTranslate();
  return <Chip size="small" color={COLOURS[kind]} label={translate(`flags.kinds.${kind}`)} />;
}

/** Beside a waiting player's words, which need not be the flagged ones. */
export const HarmMark = ({ hasHarmFlag, tableId }: { hasHarmFlag: boolean; tableId: number }) =>
  hasHarmFlag && (
    <Link
      to={`/admin-chat/flags?tableId=${tableId}`}
      style={{ display: 'inline-block', marginRight: 8 }}
    >
      <KindChip kind="harm" />
    </Link>
  );

export function Said({ flag: { message } }: { flag: ChatFlag }) {
  const translate = useTranslate();
  return message === null ? <Muted>{translate('flags.gone')}</Muted> : <bdi>{message}</bdi>;
}

export const playerOf = ({ playerName, playerId }: ChatFlag) => playerName ?? playerId;
