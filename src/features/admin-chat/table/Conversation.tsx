import ArrowDownward from '@mui/icons-material/ArrowDownward';
import { alpha, Box, Button, Typography, type Theme } from '@mui/material';
import { memo, useEffect, useLayoutEffect, useRef, useState, type UIEvent } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import type { Chat, Message } from '../../../api/calls/chat';
import { Can } from '../../../ui/Can';
import { formatCount } from '../../../ui/format';
import { Muted } from '../../../ui/layout';
import { usePlayerPath } from '../../../ui/storyLinks';
import { paintOf, Swatch, utcClock, utcDay, utcText } from '../parts';
import { Composer } from './Composer';

const SCROLL_DELAY_MS = 300;
const NEAR_BOTTOM_PX = 40;

function scrollDown(list: HTMLElement | null): void {
  list?.scrollTo({ top: list.scrollHeight });
}

/** Keeps a list at its newest message, unless the reader has scrolled up. */
function useFollowing(messages: Message[]) {
  const listRef = useRef<HTMLDivElement>(null);
  const lastTop = useRef(0);
  const newest = messages.at(-1)?.key;
  /** The newest message at the moment when the reader left the bottom. */
  const [leftAt, setLeftAt] = useState<string>();
  const following = leftAt === undefined;

  useLayoutEffect(() => scrollDown(listRef.current), []);
  // A further message does not put it off, or a busy table would never scroll.
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    if (!following) return;
    timer.current ??= setTimeout(() => {
      timer.current = undefined;
      scrollDown(listRef.current);
    }, SCROLL_DELAY_MS);
  }, [newest, following]);
  useEffect(
    () => () => {
      clearTimeout(timer.current);
      timer.current = undefined;
    },
    [following],
  );

  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    if (scrollHeight - scrollTop - clientHeight <= NEAR_BOTTOM_PX) setLeftAt(undefined);
    else if (following && scrollTop < lastTop.current) setLeftAt(newest);
    lastTop.current = scrollTop;
  }

  return {
    listRef,
    following,
    onScroll,
    unread: following ? 0 : messages.length - 1 - messages.findIndex(({ key }) => key === leftAt),
    catchUp: () => {
      scrollDown(listRef.current);
      setLeftAt(undefined);
    },
  };
}

/** For the list, so that each of its many lines is plain markup. */
const lineStyles = ({ palette }: Theme) => ({
  '& .line': {
    display: 'flex',
    alignItems: 'baseline',
    gap: '12px',
    margin: '2px 0',
    padding: '3px 16px 3px 13px',
    borderLeft: '3px solid transparent',
    '& time, & small': { flex: 'none', color: palette.text.secondary, fontSize: '0.75rem' },
    '& time': { fontVariantNumeric: 'tabular-nums' },
    '& p': { margin: 0, minWidth: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
    '& b': { fontWeight: 600 },
    '& a': { color: 'inherit', '&:not(:hover)': { textDecoration: 'none' } },
    '& b, & small': { marginRight: '4px' },
    '&[data-day]': { position: 'relative', marginTop: '32px' },
    '&[data-day]::before': {
      content: 'attr(data-day)',
      position: 'absolute',
      inset: '-26px 0 auto',
      textAlign: 'center',
      fontStyle: 'normal',
      fontSize: '0.75rem',
      color: palette.text.secondary,
    },
    '&[data-type=admin]': { background: palette.action.hover, borderColor: palette.text.disabled },
    '&[data-type=system]': { color: palette.text.secondary, fontStyle: 'italic' },
  },
});

/** A colour marks the line and never its letters, which yellow or white would make unreadable. */
const MessageLine = memo(function MessageLine(
  message: Omit<Message, 'key'> & { startsDay: boolean },
) {
  const translate = useTranslate();
  const { type, timestamp, userName, audience, text } = message;
  const to = usePlayerPath()(message.partnerId, message.uid);
  const paint = paintOf(message.color);
  const tinted = paint && message.color !== 'white';
  return (
    <div
      className="line"
      data-type={type}
      data-day={message.startsDay ? utcDay(timestamp) : undefined}
      style={tinted ? { borderColor: paint, background: alpha(paint, 0.14) } : undefined}
    >
      <time title={translate('crud.utc', { label: utcText(timestamp) })}>
        {utcClock(timestamp)}
      </time>
      <p>
        {paint && <Swatch paint={paint} />}
        {type !== 'system' && (
          <b>
            {/* The keyboard has these links in the list of players, without passing every line. */}
            <bdi>
              {to ? (
                <Link to={to} tabIndex={-1}>
                  {userName}
                </Link>
              ) : (
                userName
              )}
            </bdi>{' '}
          </b>
        )}
        {audience && <small>{translate(`chat.audience.${audience}`, { _: audience })} </small>}
        <bdi>{text}</bdi>
      </p>
    </div>
  );
});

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
            shown: formatCount(messages.length),
            total: formatCount(messageCount),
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
            <Muted align="center" sx={{ py: 6 }}>
              {translate('chat.quiet')}
            </Muted>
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
      <Can verb="edit" on="/admin-chat">
        <Composer
          tableId={tableId}
          onSent={() => {
            catchUp();
            onSent();
          }}
        />
      </Can>
    </>
  );
}
