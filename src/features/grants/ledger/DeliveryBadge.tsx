import { Box, Chip } from '@mui/material';
import { useTranslate } from 'react-admin';
import { DELIVERIES } from '../../../../domain/grants/wire';
import { asText, type Values } from '../../../../core/values';
import { inOwnWords } from '../../../i18n/language';

const COLOURS = {
  pending: 'info',
  delivered: 'success',
  refused: 'error',
  unknown: 'warning',
  withdrawn: 'default',
} as const;

/** The ledger counts as refused what was canceled before it was delivered, but nobody refused it. */
export const deliveryOf = ({ delivery, canceled }: Values) =>
  delivery === 'refused' && canceled
    ? 'withdrawn'
    : (DELIVERIES.find((each) => each === delivery) ?? 'unknown');

export function DeliveryBadge({ row }: { row: Values }) {
  const translate = useTranslate();
  const delivery = deliveryOf(row);
  const reason = inOwnWords(asText(row.reason));
  return (
    <>
      <Chip
        variant="outlined"
        color={COLOURS[delivery]}
        label={translate(`grantLedger.delivery.${delivery}`)}
      />
      {reason && (
        <Box component="small" title={reason} sx={{ display: 'block', color: 'text.secondary' }}>
          {reason}
        </Box>
      )}
    </>
  );
}
