import { Button, Link } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import type { ChatFlag } from '../../../../domain/chat-flags/wire';
import { useCan } from '../../../api/authProvider';
import { useDialog } from '../../../crud/useDialog';
import { Muted } from '../../../ui/layout';
import { PlainTable, STACKED_ON_PHONE, type PlainColumn } from '../../../ui/PlainTable';
import { PlayerLink } from '../../players/PlayerLink';
import { utcText } from '../parts';
import { CloseDialog } from './CloseDialog';
import { KindChip, playerOf, Said } from './parts';

const STYLE = {
  '& td': { py: 1, overflowWrap: 'anywhere' },
  '& td.message': { width: '28%', minWidth: 200, whiteSpace: 'pre-wrap' },
  '& td.name': { minWidth: 130 },
  '& td.time': { minWidth: 110, overflowWrap: 'normal', fontVariantNumeric: 'tabular-nums' },
  '& button': { whiteSpace: 'nowrap' },
};

function Player({ flag }: { flag: ChatFlag }) {
  const { playerId, operatorId, operatorName } = flag;
  return (
    <>
      <PlayerLink {...{ operatorId, playerId }}>
        <bdi>{playerOf(flag)}</bdi>
      </PlayerLink>
      <Muted>
        {playerId} · {operatorName ?? operatorId}
      </Muted>
    </>
  );
}

function Outcome({ flag }: { flag: ChatFlag }) {
  const [translate, { open }] = [useTranslate(), useDialog()];
  const canClose = useCan('closeChatFlag', '/admin-chat');
  if (flag.outcome) {
    return (
      <>
        {translate(`flags.outcomes.${flag.outcome}`)}
        {flag.note && <Muted dir="auto">{flag.note}</Muted>}
        <Muted>{flag.closedBy}</Muted>
        <Muted noWrap>{utcText(flag.closedAt)}</Muted>
      </>
    );
  }
  if (!canClose) return translate('flags.states.open');
  return (
    <Button size="small" variant="outlined" onClick={() => open(<CloseDialog flag={flag} />)}>
      {translate('flags.close')}
    </Button>
  );
}

interface Props {
  flags: ChatFlag[];
  label: string;
  ofOnePlayer?: boolean;
}

export function FlagTable({ flags, label, ofOnePlayer }: Props) {
  const translate = useTranslate();
  const text = (name: string) => translate(`flags.${name}`);
  const player: PlainColumn<ChatFlag> = {
    head: text('player'),
    className: 'name',
    cell: (flag) => <Player flag={flag} />,
  };
  const columns: PlainColumn<ChatFlag>[] = [
    { head: text('kind'), cell: ({ kind }) => <KindChip kind={kind} /> },
    {
      head: text('message'),
      className: 'message',
      cell: (flag) => (
        <>
          <Said flag={flag} />
          <Muted>{translate('flags.matched', { phrase: flag.phrase })}</Muted>
        </>
      ),
    },
    ...(ofOnePlayer ? [] : [player]),
    {
      head: text('table'),
      className: 'name',
      cell: ({ tableId, tableName }) => (
        <Link component={RouterLink} to={`/admin-chat/${tableId}`}>
          {tableName ?? tableId}
        </Link>
      ),
    },
    {
      head: translate('crud.utc', { label: text('time') }),
      className: 'time',
      cell: ({ at }) => utcText(at),
    },
    { head: text('outcome'), className: 'name', cell: (flag) => <Outcome flag={flag} /> },
  ];
  return (
    <PlainTable
      {...{ label, columns }}
      rows={flags}
      keyOf={({ id }) => id}
      sx={[STYLE, STACKED_ON_PHONE]}
    />
  );
}
