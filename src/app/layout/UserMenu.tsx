import AccountCircle from '@mui/icons-material/AccountCircleOutlined';
import Logout from '@mui/icons-material/LogoutOutlined';
import { Box, Button, Divider, ListSubheader, MenuItem, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router';
import { useOptionalUser } from '../../api/currentUser';
import { logOut } from '../../api/logOut';
import { loginPath } from '../../features/auth/redirect';
import { BAR_HIGHLIGHT } from './BarButton';
import { BarMenu } from './BarMenu';

export function UserMenu() {
  const translate = useTranslate();
  const location = useLocation();
  const username = useOptionalUser()?.username;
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
        <MenuItem onClick={() => void logOut()} sx={{ gap: 1 }}>
          <Logout color="action" sx={{ fontSize: 18 }} />
          {translate('app.logOut')}
        </MenuItem>
      </BarMenu>
    </>
  );
}
