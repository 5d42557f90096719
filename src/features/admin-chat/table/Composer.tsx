import { Button, TextField } from '@mui/material';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { randomGroups } from '../../../../core/random';
import {
  Audience,
  CHAT_COLOURS,
  fitsLength,
  MIN_MESSAGE_LENGTH,
} from '../../../../domain/live/wire';
import { wasRefused } from '../../../api/ApiError';
import { useCurrentUser } from '../../../api/currentUser';
import { messageOf } from '../../../api/messageOf';
import { Stored } from '../../../api/requests';
import { useOperation } from '../../../api/useOperation';
import { isComposing } from '../../../ui/isComposing';
import { Inline } from '../../../ui/layout';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';

const MAX_LENGTH = 250;
/** Later than this, the same words are a new message. Better said twice than never. */
const RETRY_WITHIN_MS = 60_000;

/** A send that may have arrived. It ends when the text is touched. */
interface Unconfirmed {
  key: string;
  type: number;
  text: string;
  until: number;
}

export function Composer({ tableId, onSent }: { tableId: number; onSent: () => void }) {
  const translate = useTranslate();
  const { username } = useCurrentUser();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const [sending, setSending] = useState<number>();
  // A failure stands under the text, in place of a toast.
  const { run } = useOperation('sendChatMessage', { success: false, recover: () => true });
  const unconfirmed = useRef<Unconfirmed>(undefined);
  const { question } = useDiscardGuard(
    () => text.trim() !== '',
    () => setText(''),
    { title: translate('chat.leaveTitle'), confirm: translate('chat.leave') },
  );

  async function send(type: number) {
    if (sending) return;
    if (!fitsLength(text, MAX_LENGTH)) {
      setProblem(translate('chat.length', { min: MIN_MESSAGE_LENGTH, max: MAX_LENGTH }));
      return;
    }
    setProblem(undefined);
    setSending(type);
    const last = unconfirmed.current;
    const isRetry = last?.type === type && last.text === text && Date.now() < last.until;
    const key = isRetry ? last.key : randomGroups(32);
    unconfirmed.current = undefined;
    const message = { message: text.trim(), color: CHAT_COLOURS.white, username, type, tableId };
    const { done, error } = await run(message, { idempotencyKey: key });
    setSending(undefined);
    if (done || error instanceof Stored) {
      // What was typed meanwhile is the next message.
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
      onSent();
    } else if (error) {
      if (!wasRefused(error))
        unconfirmed.current = { key, type, text, until: Date.now() + RETRY_WITHIN_MS };
      setProblem(`${translate('broadcast.tableFailed', { id: tableId })}: ${messageOf(error)}`);
    }
  }

  return (
    <Inline sx={{ alignItems: 'flex-start', p: 2, pb: 1.5, borderTop: 1, borderColor: 'divider' }}>
      <TextField
        label={translate('chat.message')}
        autoComplete="off"
        value={text}
        error={problem !== undefined}
        helperText={problem ? <span role="alert">{problem}</span> : translate('chat.enterHint')}
        onChange={({ target }) => {
          unconfirmed.current = undefined;
          setText(target.value);
          setProblem(undefined);
        }}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !isComposing(event.nativeEvent)) void send(Audience.Dealer);
        }}
        sx={{ flex: '1 1 280px' }}
      />
      {Object.values(Audience).map((type) => (
        <Button
          key={type}
          variant={type === Audience.Dealer ? 'contained' : 'outlined'}
          loading={sending === type}
          disabled={sending !== undefined}
          onClick={() => void send(type)}
        >
          {translate(`chat.audience.${type}`)}
        </Button>
      ))}
      {question}
    </Inline>
  );
}
