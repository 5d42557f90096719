import { Alert, Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { PLAYERS_PAGE, type Player, type Privacy } from '../../../../domain/players/wire';
import { useAllows } from '../../../api/authProvider';
import { useOptionalUser } from '../../../api/currentUser';
import { useDialog } from '../../../crud/useDialog';
import { utcText } from '../../admin-chat/parts';
import { EraseDialog, HoldDialog } from './dialogs';

/** A hold and an erasure reach every table, so they are not for someone with only some. */
function useMay() {
  const [allows, user] = [useAllows(), useOptionalUser()];
  return (verb: 'edit' | 'remove') =>
    allows(verb, PLAYERS_PAGE) && !user?.narrowedBy?.includes('table');
}

interface Props {
  player: Player;
  name: string;
  isHeld: boolean;
}

export function HoldButton({ isHeld, size, ...props }: Props & { size?: 'small' }) {
  const [translate, { open }, may] = [useTranslate(), useDialog(), useMay()];
  return (
    may('edit') && (
      <Button
        variant="outlined"
        size={size}
        onClick={() => open(<HoldDialog {...props} releases={isHeld} />)}
      >
        {translate(isHeld ? 'privacy.release.action' : 'privacy.hold.action')}
      </Button>
    )
  );
}

export function EraseButton({ isHeld, ...props }: Props & { hasOpenFlags: boolean }) {
  const [translate, { open }, may] = [useTranslate(), useDialog(), useMay()];
  return (
    may('remove') && (
      <Button
        variant="outlined"
        color="error"
        disabled={isHeld}
        onClick={() => open(<EraseDialog {...props} />)}
      >
        {translate('privacy.erase.action')}
      </Button>
    )
  );
}

export function PrivacyNotices({ hold, erasedAt }: Privacy) {
  const translate = useTranslate();
  return (
    <>
      {hold && (
        <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
          {translate('privacy.heldSince', { time: utcText(hold.heldAt) })}
          {hold.reason && (
            <div>
              {hold.heldBy}: <bdi>{hold.reason}</bdi>
            </div>
          )}
        </Alert>
      )}
      {erasedAt && (
        <Alert severity="info">{translate('privacy.erasedOn', { time: utcText(erasedAt) })}</Alert>
      )}
    </>
  );
}
