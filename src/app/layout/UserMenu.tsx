import AccountCircle from '@mui/icons-material/AccountCircleOutlined';
import Logout from '@mui/icons-material/LogoutOutlined';
import Person from '@mui/icons-material/PersonOutlined';
import { Box, Button, Divider, ListSubheader, MenuItem, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router';
import { useCapability } from '../../api/capabilities';
import { useOptionalUser } from '../../api/currentUser';
import { logOut } from '../../api/logOut';
import { loginPath } from '../../features/auth/redirect';
import { BAR_HIGHLIGHT } from './BarButton';
import { BarMenu } from './BarMenu';

export function UserMenu() {
  const translate = useTranslate();
  const location = useLocation();
  const username = useOptionalUser()?.username;
  const hasProfile = useCapability('accounts');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  if (username === undefined) {
    return (
      <Button color="inherit" component={Link} to={loginPath(location)}>
        {translate('auth.signIn')}
      </Button>
    );
  }
  return (
    <>
      <Button
        color="inherit"
        aria-haspopup="menu"
        aria-label={translate('app.account', { username })}
        startIcon={<AccountCircle />}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ '&:hover': { bgcolor: BAR_HIGHLIGHT } }}
      >
        <Box
          component="span"
          sx={{ maxWidth: { xs: 72, sm: 220 }, overflow: 'hidden', textOverflow: 'ellipsis' }}
        >
          {username}
        </Box>
      </Button>
      <BarMenu anchorEl={anchor} onClose={() => setAnchor(null)}>
        <ListSubheader role="none" sx={{ py: 0.5, typography: 'caption' }}>
          {translate('app.signedInAs')}
          <Typography sx={{ color: 'text.primary', fontWeight: 600 }}>{username}</Typography>
        </ListSubheader>
        <Divider component="li" sx={{ my: 0.5 }} />
        {hasProfile && (
          <MenuItem component={Link} to="/profile" onClick={() => setAnchor(null)} sx={{ gap: 1 }}>
            <Person color="action" sx={{ fontSize: 18 }} />
            {translate('profile.title')}
          </MenuItem>
        )}
        <MenuItem onClick={() => void logOut()} sx={{ gap: 1 }}>
          <Logout color="action" sx={{ fontSize: 18 }} />
          {translate('app.logOut')}
        </MenuItem>
      </BarMenu>
    </>
  );
}
