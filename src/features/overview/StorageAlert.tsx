import { Alert, AlertTitle } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { StorageWarning } from '../../../domain/overview';
import { useCount } from '../../ui/format';

const inGb = (bytes: number) => (bytes / 1e9).toLocaleString('en', { maximumSignificantDigits: 3 });

/** Days further off than this are not why it warns. */
const DAYS_WORTH_SAYING = 90;

export function StorageAlert({ level, kind, used, free, perDay, daysLeft }: StorageWarning) {
  const [translate, counted] = [useTranslate(), useCount()];
  const sizes = { used: inGb(used), free: inGb(free ?? 0), perDay: inGb(perDay) };
  const text = (key: string) => translate(`overview.storage.${key}`, sizes);
  const days = Math.floor(daysLeft ?? Infinity);
  const outlook = days < 1 ? text('today') : counted('overview.storage.days', days);
  const sentences =
    free === null
      ? [text('size'), text('growth'), text('setRoom')]
      : [
          text('free'),
          ...(days < DAYS_WORTH_SAYING ? [text('growth'), outlook] : []),
          text(`${kind}.advice`),
        ];
  return (
    <Alert severity={level} sx={{ mb: 2, overflowWrap: 'anywhere' }}>
      <AlertTitle>{text(free === null ? 'growing' : `${kind}.title`)}</AlertTitle>
      {sentences.join(' ')}
    </Alert>
  );
}
