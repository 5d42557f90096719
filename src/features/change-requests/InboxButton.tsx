import Inbox from '@mui/icons-material/InboxOutlined';
import { Box, IconButton, Tooltip } from '@mui/material';
import { useEffect } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { REQUESTS, REQUESTS_PAGE, RULES } from '../../../core/approvals';
import { requestSummary } from '../../api/requests';
import { useRead } from '../../api/useRead';
import { BAR_HIGHLIGHT } from '../../app/layout/TopBar';
import { coloursOf } from '../../app/theme/palette';

const POLL_MS = 5000;

const COUNT = {
  position: 'absolute',
  top: 0,
  right: -2,
  minWidth: 16,
  px: 0.5,
  borderRadius: 2,
  fontSize: 11,
  fontWeight: 700,
  lineHeight: '16px',
};

/** It stays away until there is a rule or a request. */
export function InboxButton() {
  const translate = useTranslate();
  const { lastData: summary } = useRead('getRequestSummary', undefined, {
    everyMs: POLL_MS,
    withLists: true,
    on: [REQUESTS, RULES],
  });
  useEffect(() => requestSummary.set(summary), [summary]);
  useEffect(() => () => requestSummary.set(undefined), []);
  if (!summary?.isInUse) return null;
  const { inbox: count, overrides } = summary;
  const { fill, ink } = coloursOf('light', overrides > 0 ? 'danger' : 'warning');
  return (
    <Tooltip title={translate(count > 0 ? 'requests.forYou' : 'requests.title', { count })}>
      <IconButton
        color="inherit"
        component={Link}
        to={REQUESTS_PAGE}
        sx={{ '&:hover': { bgcolor: BAR_HIGHLIGHT } }}
      >
        <Inbox sx={{ fontSize: 20 }} />
        {count > 0 && (
          <Box component="span" sx={{ ...COUNT, bgcolor: fill, color: ink }}>
            {count > 99 ? '99+' : count}
          </Box>
        )}
      </IconButton>
    </Tooltip>
  );
}
