import { Button, TextField } from '@mui/material';
import { useImperativeHandle, useRef, useState, type Ref } from 'react';
import { useTranslate } from 'react-admin';
import { randomGroups } from '../../../../core/random';
import {
  Audience,
  CHAT_COLOURS,
  fitsLength,
  MIN_MESSAGE_LENGTH,
} from '../../../../domain/live/wire';
import { wasRefused } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import type { StaffMessage } from '../../../api/calls/chat';
import { useCurrentUser } from '../../../api/currentUser';
import { useProvider } from '../../../api/dataProvider';
import type { Call } from '../../../api/http';
import { messageOf } from '../../../api/messageOf';
import { Stored } from '../../../api/requests';
import { useOperation } from '../../../api/useOperation';
import { isComposing } from '../../../ui/isComposing';
import { Inline, OVERLINED } from '../../../ui/layout';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { SavedReplies } from './SavedReplies';

const MAX_LENGTH = 250;
/** Later than this, the same words are a new message. Better said twice than never. */
const RETRY_WITHIN_MS = 60_000;

/** A send that may have arrived. It ends when the text is touched. */
interface Unconfirmed {
  key: string;
  type: number;
  text: string;
  /** A retry is the very same call, whatever the player has written since. */
  messageId?: number;
  until: number;
}

/** Takes a step that loses the typing, after asking if there is any. */
export type Leaving = (step: () => void) => void;

interface Props {
  tableId: number;
  /** The one player in the queue whom it answers, and their last message on screen. */
  replyTo?: {
    id: number;
    messageId: number;
    name: string;
    leaving: Ref<Leaving>;
    onCancel: () => void;
  };
  onSent: () => void;
}

export function Composer({ tableId, replyTo, onSent }: Props) {
  const translate = useTranslate();
  const { username } = useCurrentUser();
  const [provider, hasReplies] = [useProvider(), useCan('getChatQueue')];
  // The whole table reads a reply, so it says whom it is for.
  const opening = replyTo ? `@${replyTo.name} ` : '';
  const [text, setText] = useState(opening);
  const isWritten = ![opening.trim(), ''].includes(text.trim());
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const [sending, setSending] = useState<number>();
  function deliver(
    { messageId, ...sent }: StaffMessage & { tableId: number; messageId?: number },
    call: Call,
  ) {
    if (!replyTo) return provider.sendChatMessage(sent, call);
    return provider.stepInQueue(
      { id: replyTo.id, step: 'reply', message: sent.message, messageId },
      call,
    );
  }
  // A failure stands under the text, in place of a toast.
  const { run } = useOperation(deliver, { success: false, recover: () => true });
  const unconfirmed = useRef<Unconfirmed>(undefined);
  const { guard, question } = useDiscardGuard(
    () => isWritten,
    () => setText(''),
    { title: translate('chat.leaveTitle'), confirm: translate('chat.leave') },
  );
  useImperativeHandle(replyTo?.leaving, () => guard);

  function write(value: string) {
    unconfirmed.current = undefined;
    setText(value);
    setProblem(undefined);
  }

  const audiences = replyTo ? [Audience.All] : Object.values(Audience);
  const [usual = Audience.Dealer] = audiences;
  const hint = translate(replyTo ? 'chatQueue.public' : 'chat.enterHint');

  async function send(type: number) {
    if (sending) return;
    if (!isWritten || !fitsLength(text, MAX_LENGTH)) {
      setProblem(translate('chat.length', { min: MIN_MESSAGE_LENGTH, max: MAX_LENGTH }));
      return;
    }
    setProblem(undefined);
    setSending(type);
    const last = unconfirmed.current;
    const isRetry = last?.type === type && last.text === text && Date.now() < last.until;
    const key = isRetry ? last.key : randomGroups(32);
    const { messageId } = isRetry ? last : (replyTo ?? {});
    unconfirmed.current = undefined;
    const message = { message: text.trim(), color: CHAT_COLOURS.white, username, type, tableId };
    const { done, error } = await run({ ...message, messageId }, { idempotencyKey: key });
    setSending(undefined);
    if (done || error instanceof Stored) {
      // What was typed meanwhile is the next message.
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
      onSent();
    } else if (error) {
      if (!wasRefused(error))
        unconfirmed.current = { key, type, text, messageId, until: Date.now() + RETRY_WITHIN_MS };
      setProblem(`${translate('broadcast.tableFailed', { id: tableId })}: ${messageOf(error)}`);
    }
  }

  return (
    <Inline sx={{ alignItems: 'flex-start', p: 2, pb: 1.5, ...OVERLINED }}>
      <TextField
        label={translate('chat.message')}
        autoComplete="off"
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- a modal has to take the focus
        autoFocus={replyTo !== undefined}
        inputRef={input}
        value={text}
        error={problem !== undefined}
        helperText={problem ? <span role="alert">{problem}</span> : hint}
        onChange={({ target }) => write(target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !isComposing(event.nativeEvent)) void send(usual);
        }}
        sx={{ flex: '1 1 280px' }}
      />
      {hasReplies && (
        <SavedReplies
          onChoose={(reply) => write(`${text.trimEnd()} ${reply}`.trimStart())}
          onChosen={() => input.current?.focus()}
        />
      )}
      {replyTo && (
        <Button variant="outlined" onClick={replyTo.onCancel}>
          {translate('ui.cancel')}
        </Button>
      )}
      {audiences.map((type) => (
        <Button
          key={type}
          variant={type === usual ? 'contained' : 'outlined'}
          loading={sending === type}
          disabled={sending !== undefined}
          onClick={() => void send(type)}
        >
          {translate(replyTo ? 'broadcast.send' : `chat.audience.${type}`)}
        </Button>
      ))}
      {question}
    </Inline>
  );
}
