import { Alert, Box, Dialog, DialogContent, DialogTitle } from '@mui/material';
import { useRef } from 'react';
import { useTranslate } from 'react-admin';
import { CHAT_QUEUE, type QueueEntry } from '../../../../domain/live/queue';
import { useCurrentUser } from '../../../api/currentUser';
import { useRead } from '../../../api/useRead';
import { Muted } from '../../../ui/layout';
import { PlayerLink } from '../../players/PlayerLink';
import { KindChip } from '../flags/parts';
import { CHAT_POLL_MS, utcClock } from '../parts';
import { Composer, type Leaving } from '../table/Composer';

const LINE = { display: 'flex', gap: 1.5, py: 0.5, whiteSpace: 'pre-wrap', alignItems: 'baseline' };

interface Props {
  entry: QueueEntry;
  onClose: (wasSent: boolean) => void;
}

/** What a player has written since they began to wait, and the answer to it. */
export function ReplyDialog({ entry, onClose }: Props) {
  const translate = useTranslate();
  const { id, tableId, playerName: name, lastMessage } = entry;
  const { lastData, failure } = useRead('getQueueEntry', id, {
    everyMs: CHAT_POLL_MS,
    on: [[CHAT_QUEUE, tableId]],
  });
  const [taker, { username }] = [lastData?.takenBy, useCurrentUser()];
  const leaving = useRef<Leaving>(null);
  const leave = () => leaving.current?.(() => onClose(false));
  const messageId = (lastData?.lastMessage ?? lastMessage).id;
  return (
    <Dialog open fullWidth maxWidth="md" onClose={leave}>
      <DialogTitle sx={{ overflowWrap: 'anywhere' }}>
        {translate('chatQueue.reply')}:{' '}
        <PlayerLink operatorId={entry.operatorId} playerId={entry.playerId}>
          <bdi>{name}</bdi>
        </PlayerLink>
      </DialogTitle>
      <DialogContent sx={{ overflowWrap: 'anywhere' }}>
        <Muted component="div" sx={{ mb: 1 }}>
          {(lastData ?? entry).hasHarmFlag && (
            <>
              <KindChip kind="harm" />{' '}
            </>
          )}
          {entry.tableName ?? translate('chat.tableName', { id: tableId })}
        </Muted>
        <div role="log" aria-label={translate('chat.messages')}>
          {(lastData?.messages ?? [lastMessage]).map((each) => (
            <Box key={each.id} sx={LINE}>
              <Muted sx={{ flex: 'none' }}>{utcClock(each.date)}</Muted>
              <bdi>{each.message}</bdi>
            </Box>
          ))}
        </div>
        {taker && taker !== username && (
          <Alert severity="warning">
            {translate('chatQueue.takenBy')}: {taker}
          </Alert>
        )}
        {failure && <Alert severity="warning">{failure}</Alert>}
      </DialogContent>
      <Composer
        tableId={tableId}
        replyTo={{ id, messageId, name, leaving, onCancel: leave }}
        onSent={() => onClose(true)}
      />
    </Dialog>
  );
}
