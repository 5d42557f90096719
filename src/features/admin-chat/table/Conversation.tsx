import ArrowDownward from '@mui/icons-material/ArrowDownward';
import { Box, Button, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { Chat } from '../readChat';
import { Composer } from './Composer';
import { utcDay } from '../time';
import { lineStyles, MessageLine } from './MessageLine';
import { useFollowing } from './useFollowing';

interface Props {
  tableId: number;
  chat: Chat;
  onSent: () => void;
}

export function Conversation({ tableId, chat: { messages, messageCount }, onSent }: Props) {
  const translate = useTranslate();
  const { listRef, following, unread, onScroll, catchUp } = useFollowing(messages);
  return (
    <>
      {messageCount > messages.length && (
        <Typography
          variant="caption"
          color="textSecondary"
          sx={{ px: 2, py: 0.5, bgcolor: 'action.hover' }}
        >
          {translate('chat.newestOnly', {
            shown: messages.length.toLocaleString('en'),
            total: messageCount.toLocaleString('en'),
          })}
        </Typography>
      )}
      <Box sx={{ position: 'relative', flex: 1, minHeight: 0 }}>
        <Box
          ref={listRef}
          role="log"
          tabIndex={0}
          aria-label={translate('chat.messages')}
          onScroll={onScroll}
          // Anchoring keeps a reader's place as old messages go, but would pass for scrolling up.
          style={{ overflowAnchor: following ? 'none' : 'auto' }}
          sx={[{ height: '100%', overflowY: 'auto', py: 1, outlineOffset: -2 }, lineStyles]}
        >
          {messages.map(({ key, ...message }, index) => (
            <MessageLine
              key={key}
              {...message}
              startsDay={utcDay(message.timestamp) !== utcDay(messages[index - 1]?.timestamp)}
            />
          ))}
          {messages.length === 0 && (
            <Typography variant="body2" color="textSecondary" align="center" sx={{ py: 6 }}>
              {translate('chat.quiet')}
            </Typography>
          )}
        </Box>
        {unread > 0 && (
          <Button
            variant="contained"
            size="small"
            startIcon={<ArrowDownward />}
            onClick={catchUp}
            sx={{ position: 'absolute', bottom: 12, left: '50%', transform: 'translateX(-50%)' }}
          >
            {translate('chat.unread', { smart_count: unread })}
          </Button>
        )}
      </Box>
      <Composer
        tableId={tableId}
        onSent={() => {
          catchUp();
          onSent();
        }}
      />
    </>
  );
}
