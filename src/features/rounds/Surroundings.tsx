import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { groupedDigits } from '../../../core/numbers';
import { tableAmount } from '../../../domain/limits/amounts';
import { limitTypeName } from '../../../domain/limits/limit';
import {
  AROUND_MINUTES,
  type Occurrence,
  type Part,
  type RoundLimit,
  type Said,
} from '../../../domain/rounds/wire';
import { LINKS_IN_TEXT, Muted, OVERLINED, STACK, twoColumns } from '../../ui/layout';
import { SettingsTree } from '../limits/SettingsTree';
import { PlayerLink } from '../players/PlayerLink';
import { Card, Time, useText } from './parts';

const LIST = {
  ...LINKS_IN_TEXT,
  m: 0,
  px: 2,
  maxHeight: 420,
  overflowY: 'auto',
  listStyle: 'none',
  typography: 'body2',
  overflowWrap: 'anywhere',
  '& > li': { display: 'flex', gap: 1.5, py: 0.75, ...OVERLINED },
  '& > li > :first-child:not(details)': { color: 'text.secondary', flexShrink: 0 },
  '& details': { flex: 1 },
  '& summary': { cursor: 'pointer' },
};

interface Props<Item> {
  name: 'dealer' | 'commands' | 'chat' | 'limits';
  part: Part<Item>;
  children: (item: Item) => ReactNode;
}

function PartCard<Item>({ name, part: { items, missing, more }, children }: Props<Item>) {
  const text = useText();
  const remarks = [
    missing
      ? text(`missing.${missing}`)
      : items.length === 0 && text('none', { minutes: AROUND_MINUTES }),
    more && text('more', { count: items.length }),
  ];
  return (
    <Card title={text(name)}>
      {items.length > 0 && (
        <Box component="ul" aria-label={text(name)} tabIndex={0} sx={LIST}>
          {items.map((item, at) => (
            <li key={at}>{children(item)}</li>
          ))}
        </Box>
      )}
      <Muted sx={{ px: 2, pb: 1.5 }}>{remarks.filter(Boolean).join(' ')}</Muted>
    </Card>
  );
}

function Writer({ type, operatorId, playerId, playerName, toDealer }: Said) {
  const text = useText();
  if (type === 'system') return text('game');
  if (type === 'admin') return text(toDealer ? 'toDealer' : 'staff', { name: playerName });
  return (
    <PlayerLink operatorId={operatorId} playerId={playerId}>
      <bdi>{playerName}</bdi>
    </PlayerLink>
  );
}

function rangeOf({ settings, currency }: RoundLimit) {
  const ends = (['min', 'max'] as const).map((end) => tableAmount(settings, end));
  return `${ends.map((amount) => (amount === null ? '…' : groupedDigits(amount))).join('–')} ${currency}`;
}

const COLUMNS = {
  ...STACK,
  alignItems: 'start',
  gridTemplateColumns: twoColumns('md'),
};

export function Surroundings(props: Occurrence & { roundId: string }) {
  const { dealer, commands, chat, limits, players, startedAt: since } = props;
  const [text, translate] = [useText(), useTranslate()];
  const operatorOf = (id: number) =>
    players.find(({ operatorId }) => operatorId === id)?.operatorName ?? `#${id}`;
  return (
    <Box sx={COLUMNS}>
      <Box sx={STACK}>
        <PartCard name="dealer" part={dealer}>
          {(each) => (
            <>
              <span>
                <Time at={each.startedAt} since={since} /> –{' '}
                {each.endedAt ? <Time at={each.endedAt} since={since} /> : text('now')}
              </span>
              {each.kind === 'gap' ? (
                text(`gaps.${each.cause}`)
              ) : (
                <strong>{each.dealerName ?? text('nobody')}</strong>
              )}
            </>
          )}
        </PartCard>
        <PartCard name="commands" part={commands}>
          {({ id, at, action, actor, reason, confirmed, roundId }) => (
            <>
              <Time at={at} since={since} />
              <div>
                <Link component={RouterLink} underline="always" to={`${AUDIT_PAGE}/${id}`}>
                  {translate(`preview.actions.${action}`)}
                </Link>
                {roundId &&
                  ` (${roundId === props.roundId ? text('thisRound') : text('otherRound', { id: roundId })})`}
                {` · ${actor} · `}
                {confirmed ? text('confirmed') : <strong>{text('unconfirmed')}</strong>}
                {reason && <Muted>{reason}</Muted>}
              </div>
            </>
          )}
        </PartCard>
        <PartCard name="limits" part={limits}>
          {(limit) => (
            <details>
              <summary>
                {operatorOf(limit.operatorId)} · {limitTypeName(limit.limitType)} · {rangeOf(limit)}
                {limit.changedAt && (
                  <strong>
                    {' '}
                    · {text('changed')} <Time at={limit.changedAt} since={since} />
                  </strong>
                )}
              </summary>
              <SettingsTree settings={limit.settings} />
            </details>
          )}
        </PartCard>
      </Box>
      <PartCard name="chat" part={chat}>
        {(each) => (
          <>
            <Time at={each.date} since={since} />
            <div>
              <Box component="span" sx={{ fontWeight: 600, mr: 0.5 }}>
                <Writer {...each} />
              </Box>{' '}
              <bdi>{each.message}</bdi>
            </div>
          </>
        )}
      </PartCard>
    </Box>
  );
}
