import { Box, Button, TextField } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { Audience, CHAT_COLOURS, MIN_MESSAGE_LENGTH } from '../../../../core/live/wire';
import { messageOf } from '../../../../core/values';
import { useCurrentUser } from '../../../api/currentUser';
import { isComposing } from '../../../ui/isComposing';
import { fitsLength, useSendMessage } from '../useSendMessage';

const MAX_LENGTH = 250;

export function Composer({ tableId, onSent }: { tableId: number; onSent: () => void }) {
  const translate = useTranslate();
  const { username } = useCurrentUser();
  const sendMessage = useSendMessage();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const [sending, setSending] = useState<number>();

  async function send(type: number) {
    if (sending) return;
    if (!fitsLength(text, MAX_LENGTH)) {
      setProblem(translate('chat.length', { min: MIN_MESSAGE_LENGTH, max: MAX_LENGTH }));
      return;
    }
    setProblem(undefined);
    setSending(type);
    try {
      await sendMessage(
        { message: text.trim(), color: CHAT_COLOURS.white, username, type },
        tableId,
      );
      // What was typed meanwhile is the next message.
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
      onSent();
    } catch (error) {
      setProblem(`${translate('broadcast.tableFailed', { id: tableId })}: ${messageOf(error)}`);
    } finally {
      setSending(undefined);
    }
  }

  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'flex-start',
        gap: 1,
        p: 2,
        pb: 1.5,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <TextField
        label={translate('chat.message')}
        autoComplete="off"
        value={text}
        error={problem !== undefined}
        helperText={problem ? <span role="alert">{problem}</span> : translate('chat.enterHint')}
        onChange={({ target }) => {
          setText(target.value);
          setProblem(undefined);
        }}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !isComposing(event)) void send(Audience.Dealer);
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
    </Box>
  );
}
