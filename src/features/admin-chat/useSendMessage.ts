import { useState } from 'react';
import { MIN_MESSAGE_LENGTH } from '../../../core/live/wire';
import { randomGroups } from '../../../core/random';
import { command } from '../../api/command';
import { withKey } from '../../api/game';
import { ApiError } from '../../api/http';

export interface StaffMessage {
  message: string;
  color: string;
  username: string;
  /** An `Audience`. */
  type: number;
}

export const fitsLength = (text: string, max: number) =>
  text.trim().length >= MIN_MESSAGE_LENGTH && text.trim().length <= max;

const wasRefused = (error: unknown) =>
  error instanceof ApiError && error.status >= 400 && error.status < 500;

/** Sends to one table. After a lost reply the same message keeps its key, and so arrives once. */
export function useSendMessage() {
  const [unconfirmed] = useState(() => new Map<string, string>());

  return async (message: StaffMessage, tableId: number) => {
    const content = { ...message, tableIds: [tableId] };
    const attempt = JSON.stringify(content);
    const idempotencyKey = unconfirmed.get(attempt) ?? randomGroups(32);
    unconfirmed.set(attempt, idempotencyKey);
    const body = { ...withKey(), ...content };
    try {
      await command('/admin-chat', { method: 'POST', body }, { idempotencyKey });
      unconfirmed.delete(attempt);
    } catch (error) {
      if (wasRefused(error)) unconfirmed.delete(attempt);
      throw error;
    }
  };
}
