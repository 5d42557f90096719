import type { Theme } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../api/authProvider';
import { playerKey, type Block, type BlockTerms, type Player } from '../../api/calls/chat';
import { useProvider } from '../../api/dataProvider';
import { Stored } from '../../api/requests';
import { toast, toastFailedWrite } from '../../api/toast';
import { inTime } from '../../api/transport';
import { useCanAny } from '../../ui/Can';
import { utcText } from './parts';

export const useCanBlock = () => useCanAny('edit', ['/admin-chat', '/chat-history']);

/** How a screen learns and shows who is blocked. */
export interface BlockSource<Shown extends Player> {
  /** Fresh from the server. The player should be among them. */
  reread: (player: Shown, signal: AbortSignal) => Promise<Player[]>;
  show: (player: Shown, block: Block) => Promise<void>;
}

const BlockDialog = lazy(() => import('./BlockDialog'));

/**
 * Blocks or unblocks. `pending` has the keys of the players whose call is on its way, and `dialog`
 * must be drawn. Not through `useOperation`, which sends one call at a time, and whose reload would
 * move the rows.
 */
export function useBlock<Shown extends Player>({ reread, show }: BlockSource<Shown>) {
  const translate = useTranslate();
  const [provider, takesWanted] = [useProvider(), useCan('takesWantedBlock')];
  const takesTerms = useCan('setBlock');
  const [pending, setPending] = useState<string[]>([]);
  const [asked, ask] = useState<Shown>();

  // The call is a blind toggle, which would undo a colleague who was quicker.
  async function switchState(player: Shown, terms?: BlockTerms) {
    const players = await inTime((signal) => reread(player, signal));
    const present = players.find((each) => playerKey(each) === playerKey(player));
    if (present && present.blocked !== player.blocked) {
      const { blocked, reason, until } = present;
      return { blocked, reason, until, isOthers: true };
    }
    if (!present && !takesWanted) throw new Error(translate('chatBlock.stateUnknown'));

    const call = terms
      ? provider.setBlock({ player, ...terms }, {})
      : provider.toggleBlock(player, {});
    const blocked = await call;
    if (blocked === undefined) throw new Error(translate('chatBlock.unconfirmed'));
    const reason = terms && (terms.reason ?? player.reason);
    return { blocked, reason, until: terms?.until ?? undefined, isOthers: false };
  }

  async function change(player: Shown, terms?: BlockTerms) {
    const [key, { name }, wanted] = [playerKey(player), player, Boolean(terms) || !player.blocked];
    const title = translate(`chatBlock.${wanted ? 'block' : 'unblock'}Failed`, { name });
    setPending((keys) => [...keys, key]);
    try {
      const { isOthers, ...block } = await switchState(player, terms);
      await show(player, block);
      ask(undefined);
      const text = translate(block.blocked ? 'chatBlock.blocked' : 'chatBlock.unblocked', { name });
      if (terms && isOthers) toast.warning(text, { title: translate('chatBlock.late') });
      else if (block.blocked === wanted) toast.success(text);
      else toast.warning(text, { title });
    } catch (error) {
      if (error instanceof Stored) ask(undefined);
      toastFailedWrite(error, title);
    } finally {
      setPending((keys) => keys.filter((each) => each !== key));
    }
  }

  return {
    pending,
    toggle: (player: Shown) => (takesTerms && !player.blocked ? ask(player) : void change(player)),
    edit: useCanBlock() && takesTerms ? ask : undefined,
    dialog: asked && (
      <Suspense>
        <BlockDialog
          player={asked}
          busy={pending.includes(playerKey(asked))}
          onConfirm={(terms) => void change(asked, terms)}
          onClose={() => ask(undefined)}
        />
      </Suspense>
    ),
  };
}

/** For the list that holds the buttons: a thousand MUI buttons would take seconds to draw. */
export const blockStyles = ({ palette }: Theme) => ({
  '& .block-button': {
    alignItems: 'center',
    justifyContent: 'center',
    minWidth: 72,
    height: 28,
    font: 'inherit',
    fontSize: '0.75rem',
    fontWeight: 600,
    color: palette.text.primary,
    background: 'none',
    border: `1px solid ${palette.divider}`,
    borderRadius: '6px',
    cursor: 'pointer',
    '&:hover': { borderColor: palette.text.disabled, background: palette.action.hover },
    '&:focus-visible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: 2 },
    '&[aria-disabled=true]': { opacity: 0.5, cursor: 'progress' },
  },
  '& .block-edit': {
    minHeight: 24,
    p: 0,
    font: 'inherit',
    fontSize: '0.75rem',
    color: palette.primary.main,
    background: 'none',
    border: 0,
    textDecoration: 'underline',
    cursor: 'pointer',
  },
  '& .block-badge': { color: palette.error.main, fontSize: '0.75rem', fontWeight: 600 },
});

interface Props {
  player: Player;
  busy: boolean;
  onClick: () => void;
}

export function BlockButton({ player, busy, onClick }: Props) {
  const label = useTranslate()(player.blocked ? 'chatBlock.unblock' : 'chatBlock.block');
  return (
    <button
      type="button"
      className="block-button"
      aria-label={`${label} ${player.name}`}
      aria-disabled={busy}
      onClick={busy ? undefined : onClick}
    >
      {label}
    </button>
  );
}

interface BadgeProps<Shown> {
  player: Shown;
  onEdit?: (player: Shown) => void;
}

export function BlockedBadge<Shown extends Player>({ player, onEdit }: BadgeProps<Shown>) {
  const translate = useTranslate();
  const { blocked, name, reason, until } = player;
  if (!blocked) return null;
  return (
    <>
      <span className="block-badge">{translate('chatBlock.badge')}</span>{' '}
      {onEdit && (
        <button
          type="button"
          className="block-edit"
          aria-label={`${translate('chatBlock.edit')}: ${name}`}
          onClick={() => onEdit(player)}
        >
          {translate('chatBlock.edit')}
        </button>
      )}
      {until && (
        <small>{translate('chatBlock.until', { time: utcText(until).slice(0, 16) })}</small>
      )}
      {reason && (
        <small dir="auto" title={reason}>
          {reason}
        </small>
      )}
    </>
  );
}
