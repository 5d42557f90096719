import { Stack, Tab, Tabs } from '@mui/material';
import { lazy, Suspense } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useParams } from 'react-router';
import { CHAT_QUEUE } from '../../../domain/live/queue';
import { useCan } from '../../api/authProvider';
import { useRead } from '../../api/useRead';
import { NotFoundPage } from '../../app/NotFoundPage';
import { entityOf } from '../../crud/entity';
import { EntityScreen } from '../../crud/ResourcePage';
import { formatCount } from '../../ui/format';
import { UNDERLINED } from '../../ui/layout';
import { Overview } from './overview/Overview';
import { CHAT_POLL_MS } from './parts';
import { TableChat } from './table/TableChat';

const Queue = lazy(() => import('./queue/Queue'));

const REPLIES = entityOf('saved-replies');

/** By the path's last segment. */
const VIEWS = new Map([
  ['', { label: 'chat.tables', view: <Overview /> }],
  ['queue', { label: 'chatQueue.title', view: <Queue /> }],
  ['replies', { label: 'chatQueue.replies', view: <EntityScreen entity={REPLIES} /> }],
]);

function ChatTabs({ current }: { current: string }) {
  const translate = useTranslate();
  const polling = { everyMs: CHAT_POLL_MS, on: [CHAT_QUEUE], withLists: true };
  const { data = {} } = useRead('getWaitingChat', undefined, polling);
  const count = Object.values(data).reduce((sum, { waiting }) => sum + waiting, 0);
  return (
    <Tabs value={current} variant="scrollable" sx={UNDERLINED}>
      {[...VIEWS].map(([name, { label }]) => (
        <Tab
          key={name}
          value={name}
          component={Link}
          to={`/admin-chat${name && `/${name}`}`}
          label={translate(label) + (name === 'queue' && count ? ` (${formatCount(count)})` : '')}
        />
      ))}
    </Tabs>
  );
}

export default function AdminChatPage() {
  const { tableId = '' } = useParams();
  const hasQueue = useCan('getChatQueue');
  if (/^\d{1,15}$/.test(tableId)) return <TableChat key={tableId} tableId={Number(tableId)} />;
  const view = hasQueue && VIEWS.get(tableId)?.view;
  if (!view) return tableId ? <NotFoundPage /> : <Overview />;
  return (
    <Stack spacing={2}>
      <ChatTabs current={tableId} />
      <Suspense>{view}</Suspense>
    </Stack>
  );
}
