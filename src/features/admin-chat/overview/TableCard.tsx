import { Box, Button, Paper, Typography } from '@mui/material';
import { memo } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import type { TableCounts } from './useOverview';

const FACTS = {
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 2,
  m: 0,
  mt: 'auto',
  '& dt': { typography: 'caption', color: 'text.secondary' },
  '& dd': { m: 0, fontWeight: 600, fontVariantNumeric: 'tabular-nums' },
};

export const TableCard = memo(function TableCard(props: TableCounts & { dealer: string }) {
  const translate = useTranslate();
  const numbered = translate('chat.tableName', { id: props.tableId });
  const name = props.name || numbered;
  const facts = {
    users: props.userCount.toLocaleString('en'),
    messages: props.messageCount.toLocaleString('en'),
    dealer: props.dealer,
  };
  return (
    <Paper
      component="article"
      aria-label={name}
      sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, p: 2, overflowWrap: 'anywhere' }}
    >
      <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1 }}>
        <Box sx={{ flex: 1 }}>
          <Typography variant="subtitle2" component="h3">
            {name}
          </Typography>
          <Typography variant="caption" color="textSecondary">
            {props.name && numbered}
          </Typography>
        </Box>
        <Button
          size="small"
          variant="outlined"
          component={Link}
          to={`/admin-chat/${props.tableId}`}
          aria-label={`${translate('chat.show')}: ${name}`}
        >
          {translate('chat.show')}
        </Button>
      </Box>
      <Box component="dl" sx={FACTS}>
        {Object.entries(facts).map(([fact, value]) => (
          <div key={fact}>
            <dt>{translate(`chat.${fact}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </Box>
    </Paper>
  );
});
