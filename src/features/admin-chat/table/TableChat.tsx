import ArrowBack from '@mui/icons-material/ArrowBack';
import { Box, Button, Paper, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { CardMessage } from '../../../ui/CardMessage';
import { PageActions } from '../../../ui/PageActions';
import { PollAlert } from '../PollAlert';
import { Conversation } from './Conversation';
import { Dealer } from './Dealer';
import { PlayerList } from './PlayerList';
import { useTableChat } from './useTableChat';

const LAYOUT = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 300px' },
};

const HEIGHT = 'max(420px, 100dvh - 210px)';
const PANE = { display: 'flex', flexDirection: 'column', overflow: 'hidden' };

const HEADER = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: 1.5,
  p: 2,
  borderBottom: 1,
  borderColor: 'divider',
  overflowWrap: 'anywhere',
};

export function TableChat({ tableId }: { tableId: number }) {
  const translate = useTranslate();
  const { lastData: chat, failure, updatedAt, refetch, blocks } = useTableChat(tableId);
  const numbered = translate('chat.tableName', { id: tableId });

  return (
    <Box sx={LAYOUT}>
      <PageActions>
        <Button variant="outlined" startIcon={<ArrowBack />} component={Link} to="/admin-chat">
          {translate('chat.back')}
        </Button>
      </PageActions>
      <Paper sx={{ ...PANE, height: HEIGHT, '& .MuiAlert-root': { m: 1, flex: 'none' } }}>
        <Box sx={HEADER}>
          <Typography variant="h3" component="h2">
            {chat?.name || numbered}
          </Typography>
          <Typography variant="body2" color="textSecondary" sx={{ mr: 'auto' }}>
            {chat?.name && numbered}
          </Typography>
          <Dealer tableId={tableId} />
        </Box>
        <PollAlert failure={failure} updatedAt={updatedAt} />
        {chat && <Conversation tableId={tableId} chat={chat} onSent={() => void refetch()} />}
        {!chat && !failure && <CardMessage>{translate('crud.loading')}</CardMessage>}
      </Paper>
      <Paper
        component="section"
        aria-label={translate('chat.players')}
        sx={{ ...PANE, maxHeight: HEIGHT }}
      >
        {chat && <PlayerList players={chat.players} blocks={blocks} />}
      </Paper>
    </Box>
  );
}
