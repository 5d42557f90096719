import { Stack, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CAMPAIGNS_PAGE } from '../../../domain/campaigns/wire';
import { UNDERLINED } from '../../ui/layout';
import { useText } from './parts';

export function CampaignTabs({
  tab = 'list',
  children,
}: {
  tab?: 'list' | 'report';
  children: ReactNode;
}) {
  const text = useText();
  return (
    <Stack spacing={2}>
      <Tabs value={tab} variant="scrollable" sx={UNDERLINED}>
        <Tab value="list" component={Link} to={CAMPAIGNS_PAGE} label={text('all')} />
        <Tab
          value="report"
          component={Link}
          to={`${CAMPAIGNS_PAGE}/report`}
          label={text('report.title')}
        />
      </Tabs>
      <div>{children}</div>
    </Stack>
  );
}
