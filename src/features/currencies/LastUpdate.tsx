import WarningAmber from '@mui/icons-material/WarningAmber';
import { Box } from '@mui/material';
import { useLocale, useTranslate } from 'react-admin';
import { STALE_DAYS, STALE_MS, UpdateType } from '../../../domain/currencies/currency';
import { asText } from '../../../core/values';
import { serverNow } from '../../api/serverClock';
import type { RecordProps } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';
import { describeAge } from '../../ui/describeAge';

/** When the rate was set and how long ago, with a warning on an Auto rate that nothing feeds. */
export function LastUpdate({ record: { updated, updateType } }: RecordProps) {
  const translate = useTranslate();
  const locale = useLocale();
  const time = typeof updated === 'number' ? updated : Date.parse(asText(updated));
  if (Number.isNaN(time)) return asText(updated) || <Blank />;

  const age = serverNow() - time;
  const isStale = Number(updateType) === UpdateType.Auto && age > STALE_MS;
  const iso = new Date(time).toISOString();
  return (
    <>
      <time dateTime={iso} title={`${iso.slice(0, 19).replace('T', ' ')} UTC`}>
        {iso.slice(0, 10)}
      </time>
      <Box component="span" sx={{ ml: 1, color: isStale ? 'warning.main' : 'text.secondary' }}>
        {describeAge(age, locale)}
        {isStale && (
          <WarningAmber
            titleAccess={translate('currencies.stale', { days: STALE_DAYS })}
            sx={{ ml: 0.5, fontSize: 16, verticalAlign: 'text-bottom' }}
          />
        )}
      </Box>
    </>
  );
}
