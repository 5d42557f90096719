import Check from '@mui/icons-material/Check';
import Shared from '@mui/icons-material/Group';
import Share from '@mui/icons-material/GroupAddOutlined';
import { Menu, MenuItem } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Audience } from '../../../core/preferences';
import { inOwnWords } from '../../i18n/language';
import { IconAction } from '../../ui/IconAction';
import type { ListedFilter } from './preferences';

/** A type of user has a label. A role's name is someone's own. */
export const nameOfRole = ({ role, roleName }: Audience) =>
  role.startsWith('type:') ? inOwnWords(roleName) : roleName;

interface Props {
  filter: ListedFilter;
  roles: Audience[];
  onShare: (role: string) => void;
  onStop: () => void;
}

/** Offers the roles that one of the user's filters can be shared with. */
export function ShareButton({ filter: { name, share }, roles, onShare, onStop }: Props) {
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  if (!share && roles.length === 0) return null;
  const label = translate('listTools.share', { name });
  function choose(act: () => void) {
    setAnchor(undefined);
    act();
  }
  return (
    <>
      <IconAction
        label={label}
        icon={share ? Shared : Share}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      {anchor && (
        <Menu
          open
          anchorEl={anchor}
          onClose={() => setAnchor(undefined)}
          slotProps={{ list: { 'aria-label': label, dense: true } }}
        >
          {roles.map((each) => (
            <MenuItem
              key={each.role}
              role="menuitemradio"
              aria-checked={each.role === share?.role}
              sx={{ gap: 2, justifyContent: 'space-between', whiteSpace: 'normal' }}
              onClick={() => choose(() => onShare(each.role))}
            >
              {translate('listTools.shareWith', { role: nameOfRole(each) })}
              {each.role === share?.role && <Check fontSize="small" />}
            </MenuItem>
          ))}
          {share && (
            <MenuItem sx={{ color: 'error.main' }} onClick={() => choose(onStop)}>
              {translate('listTools.stopSharing')}
            </MenuItem>
          )}
        </Menu>
      )}
    </>
  );
}
