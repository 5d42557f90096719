import { Alert, Box, Stack, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asText } from '../../../../core/values';
import { CardMessage } from '../../../ui/CardMessage';
import { PageActions } from '../../../ui/PageActions';
import { useDealerNames } from '../../live/useLiveTables';
import { BroadcastCard } from '../broadcast/BroadcastCard';
import { PollAlert } from '../PollAlert';
import { TableCard } from './TableCard';
import { TablePicker } from './TablePicker';
import { useOverview } from './useOverview';
import { useTableOptions } from './useTableOptions';

const GRID = {
  display: 'grid',
  gap: 1.5,
  gridTemplateColumns: 'repeat(auto-fill, minmax(260px, 1fr))',
};

export function Overview() {
  const translate = useTranslate();
  const { lastData: chats, failure, updatedAt, refetch } = useOverview();
  const dealers = useDealerNames();
  const tables = useTableOptions(chats);
  const dealerAt = (tableId: number) =>
    dealers.data
      ? asText(dealers.data[tableId]) || translate('chat.noDealer')
      : translate('chat.unknown');

  return (
    <Stack spacing={2}>
      <PageActions>
        <TablePicker tables={tables} />
      </PageActions>
      <BroadcastCard tables={tables} onSent={() => void refetch()} />
      <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 1.5, pt: 1 }}>
        <Typography variant="h3" component="h2">
          {translate('chat.tables')}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {translate('chat.period')}
        </Typography>
      </Box>
      <PollAlert failure={failure} updatedAt={updatedAt} />
      {dealers.failure && !failure && (
        <Alert severity="warning">
          {translate('chat.dealersFailed', { reason: dealers.failure })}
        </Alert>
      )}
      {!chats?.length && !failure && (
        <CardMessage>{translate(chats ? 'chat.noTables' : 'crud.loading')}</CardMessage>
      )}
      <Box sx={GRID}>
        {chats
          ?.toSorted((a, b) => a.tableId - b.tableId)
          .map((chat) => (
            <TableCard key={chat.tableId} {...chat} dealer={dealerAt(chat.tableId)} />
          ))}
      </Box>
    </Stack>
  );
}
