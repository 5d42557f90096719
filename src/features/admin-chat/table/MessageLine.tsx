import { alpha, type Theme } from '@mui/material';
import { memo } from 'react';
import { useTranslate } from 'react-admin';
import { paintOf } from '../colours';
import type { Message } from '../readChat';
import { Swatch } from '../Swatch';
import { utcClock, utcDay, utcText } from '../time';

/** For the list, so that each of its many lines is plain markup. */
export const lineStyles = ({ palette }: Theme) => ({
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
export const MessageLine = memo(function MessageLine(
  message: Omit<Message, 'key'> & { startsDay: boolean },
) {
  const translate = useTranslate();
  const { type, timestamp, userName, audience, text } = message;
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
            <bdi>{userName}</bdi>{' '}
          </b>
        )}
        {audience && <small>{translate(`chat.audience.${audience}`, { _: audience })} </small>}
        <bdi>{text}</bdi>
      </p>
    </div>
  );
});
