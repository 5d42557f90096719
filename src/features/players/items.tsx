import Forum from '@mui/icons-material/ForumOutlined';
import ReceiptLong from '@mui/icons-material/ReceiptLongOutlined';
import Redeem from '@mui/icons-material/RedeemOutlined';
import Visibility from '@mui/icons-material/VisibilityOutlined';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router';
import { humanize } from '../../../core/fields';
import { grantAmount } from '../../../domain/auditSubjects';
import { KINDS } from '../../../domain/grants/columns';
import type { ChatItem, GrantItem, ItemKind, TimelineItem } from '../../../domain/players/story';
import { callOf } from '../../../domain/rounds/calls';
import { useCan } from '../../api/authProvider';
import { filteredList } from '../../crud/tools/links';
import { useDialog } from '../../crud/useDialog';
import { inOwnWords } from '../../i18n/language';
import { IconAction } from '../../ui/IconAction';
import { Modal } from '../../ui/LargeDialog';
import { Inline } from '../../ui/layout';
import { LinkOrText } from '../../ui/storyLinks';
import { ledgerFacts } from '../grants/ledger/SettleDialog';
import { DeliveryBadge, FactList } from '../grants/list/GrantTable';
import { STATE, time } from '../grants/provider';
import { DetailsDialog, entryOf } from '../logs/EntryTable';
import { RoundLink } from './PlayerLink';

// The cells of the timeline, for each kind of item.

type Props = { item: TimelineItem };

const ICONS = { chat: Forum, transaction: ReceiptLong, grant: Redeem };

export function KindMark({ kind }: { kind: ItemKind }) {
  const [translate, Icon] = [useTranslate(), ICONS[kind]];
  return (
    <Inline sx={{ flexWrap: 'nowrap' }}>
      <Icon sx={{ fontSize: 18, color: 'text.secondary' }} />
      {translate(`players.kinds.${kind}`)}
    </Inline>
  );
}

export function What({ item }: Props) {
  if (item.kind === 'chat') return <bdi>{item.message}</bdi>;
  if (item.kind === 'grant') {
    const { terms, delivery, state } = item.grant;
    const level = terms.betLevel && `${inOwnWords('Bet level')} ${terms.betLevel}`;
    const about = [grantAmount(terms), level, terms.games?.join(', ') ?? terms.game];
    const translated = inOwnWords(state);
    return (
      <Inline sx={{ rowGap: 0 }}>
        <span>{about.filter(Boolean).join(' · ')}</span>
        {delivery === 'delivered' ? (
          <small>{translated === state ? humanize(state) : translated}</small>
        ) : (
          <DeliveryBadge row={{ ...item.grant }} />
        )}
      </Inline>
    );
  }
  const { amount, currency } = callOf(item.entry);
  return (
    <>
      <bdi>{item.entry.message}</bdi>
      {amount && ` · ${[amount, currency].join(' ').trim()}`}
    </>
  );
}

export function Where({ item }: Props) {
  const [translate, hasChat] = [useTranslate(), useCan('show', '/admin-chat')];
  if (item.kind === 'chat') {
    const { tableId: id, tableName } = item;
    return (
      <LinkOrText to={hasChat && tableName !== null ? `/admin-chat/${id}` : undefined}>
        {tableName ?? translate('chat.tableName', { id })}
      </LinkOrText>
    );
  }
  if (item.kind === 'grant') {
    const { page, label } = KINDS[item.grant.kind];
    return <LinkOrText to={page}>{inOwnWords(label)}</LinkOrText>;
  }
  const { roundId } = item.entry;
  return (
    roundId && <RoundLink roundId={roundId}>{translate('players.round', { roundId })}</RoundLink>
  );
}

const AROUND_MS = 10 * 60_000;

/** A table's own page has only the last day's chat. */
function chatAround({ at, tableId }: ChatItem) {
  const [startDate, endDate] = [-AROUND_MS, AROUND_MS].map((ms) =>
    new Date(Date.parse(at) + ms).toISOString(),
  );
  return filteredList('/chat-history', { tableIds: [tableId], startDate, endDate });
}

function GrantDialog({ item: { grant }, onClose }: { item: GrantItem; onClose: () => void }) {
  const title = `${useTranslate()('players.kinds.grant')}: ${inOwnWords(KINDS[grant.kind].label)}`;
  const { start, end } = grant.terms;
  const period = Object.entries({ startDate: start, endDate: end }).flatMap(([name, at]) =>
    at ? { ...time(name), value: () => at } : [],
  );
  return (
    <Modal title={title} width={560} onClose={onClose}>
      <FactList
        facts={[STATE, ...ledgerFacts(grant.kind), { name: 'createdBy' }, ...period]}
        row={{ ...grant }}
      />
    </Modal>
  );
}

export function Action({ item }: Props) {
  const [translate, navigate, { open, close }] = [useTranslate(), useNavigate(), useDialog()];
  if (item.kind === 'chat')
    return (
      <IconAction
        label={translate('players.around')}
        icon={Forum}
        onClick={() => void navigate(chatAround(item))}
      />
    );
  const dialog =
    item.kind === 'grant' ? (
      <GrantDialog item={item} onClose={close} />
    ) : (
      <DetailsDialog entry={entryOf({ ...item.entry })} onClose={close} />
    );
  return (
    <IconAction label={translate('logs.show')} icon={Visibility} onClick={() => open(dialog)} />
  );
}
