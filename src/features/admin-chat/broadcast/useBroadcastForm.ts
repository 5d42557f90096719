import { useState } from 'react';
import { useTranslate } from 'react-admin';
import {
  fitsLength,
  MAX_MESSAGE_LENGTH,
  MIN_MESSAGE_LENGTH,
} from '../../../../domain/live/messageLength';
import { Audience, CHAT_COLOURS } from '../../../../domain/live/wire';
import type { Problems } from '../../../../core/values';
import { useCurrentUser } from '../../../api/currentUser';
import type { StaffMessage } from '../sendMessage';

interface Draft extends StaffMessage {
  /** As typed. The picker reads and writes this text too, so the two cannot disagree. */
  tableIds: string;
}

/** Entries that are no number, or zero, are dropped. */
const readTableIds = (text: string) => [
  ...new Set(text.split(',').flatMap((id) => (/^\s*\d+\s*$/.test(id) && Number(id)) || [])),
];

const droppedFrom = (text: string) =>
  text
    .split(',')
    .map((entry) => entry.trim())
    .filter((entry) => entry && readTableIds(entry).length === 0);

export type BroadcastForm = ReturnType<typeof useBroadcastForm>;

export function useBroadcastForm() {
  const translate = useTranslate();
  const { username } = useCurrentUser();
  const [draft, setDraft] = useState<Draft>({
    message: '',
    color: CHAT_COLOURS.white,
    username,
    type: Audience.Dealer,
    tableIds: '',
  });
  const [checked, setChecked] = useState(false);

  const tableIds = readTableIds(draft.tableIds);
  const message: StaffMessage = {
    message: draft.message.trim(),
    color: draft.color,
    username: draft.username.trim(),
    type: draft.type,
  };
  const problems: Problems = {};
  if (!fitsLength(draft.message, MAX_MESSAGE_LENGTH))
    problems.message = translate('chat.length', {
      min: MIN_MESSAGE_LENGTH,
      max: MAX_MESSAGE_LENGTH,
    });
  if (tableIds.length === 0) problems.tableIds = translate('broadcast.required');
  if (message.username === '') problems.username = translate('broadcast.required');

  return {
    draft,
    tableIds,
    dropped: droppedFrom(draft.tableIds),
    message,
    problems: checked ? problems : {},
    change: (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes })),
    /** Shows what is wrong, and says whether all is well. */
    check() {
      const valid = Object.keys(problems).length === 0;
      setChecked(!valid);
      return valid;
    },
    /** Repeating an older broadcast leaves a new draft alone. */
    clear: (sent: StaffMessage) =>
      setDraft((old) =>
        old.message.trim() === sent.message ? { ...old, message: '', tableIds: '' } : old,
      ),
  };
}
