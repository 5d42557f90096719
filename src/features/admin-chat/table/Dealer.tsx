import { Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { isObject } from '../../../../core/values';
import { withKey } from '../../../api/game';
import { request } from '../../../api/http';
import { usePoll } from '../../../api/usePoll';

const DELAY_MS = 3000;
const POLL_MS = 15_000;

async function loadDealer(tableId: number, signal: AbortSignal): Promise<string> {
  const body = { ...withKey(), tableId };
  const answer = await request('/admin-chat/get-dealer-tables', { method: 'POST', body, signal });
  // An existing back end's shape is not specified.
  const { dealerName, dealer, name, tables } = isObject(answer) ? answer : { name: answer };
  const found = [dealerName, dealer, name, isObject(tables) && tables[tableId]];
  return found.find((each) => typeof each === 'string') ?? '';
}

export function Dealer({ tableId }: { tableId: number }) {
  const translate = useTranslate();
  const [enabled, setEnabled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setEnabled(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const { data, failure } = usePoll({
    key: ['chat', 'dealer', tableId],
    everyMs: POLL_MS,
    load: (signal) => loadDealer(tableId, signal),
    enabled,
  });

  const name = data === '' ? translate('chat.noDealer') : (data ?? '…');
  return (
    <Typography variant="body2" color={failure ? 'warning' : 'textSecondary'}>
      {translate('chat.dealer')}: {failure ? `${translate('chat.unknown')}. ${failure}` : name}
    </Typography>
  );
}
