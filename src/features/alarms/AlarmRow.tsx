import { Box, Button, Chip } from '@mui/material';
import { useId } from 'react';
import { useI18nProvider, useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { formatTime } from '../../../core/fields/date/kind';
import { ALARM_LABELS, type Alarm } from '../../../domain/alarms';
import { useAllows } from '../../api/authProvider';
import { filteredList } from '../../crud/tools/links';
import { inOwnWords } from '../../i18n/language';
import { describeSpan } from '../../ui/format';
import { Inline, Muted, OVERLINED } from '../../ui/layout';
import { ToRound } from '../players/PlayerLink';

const COLOURS = { open: 'error', acknowledged: 'warning', cleared: 'default' } as const;

/** Where it is mended, among the pages that the user may open. */
function useRemedy({ kind, page, tableId }: Alarm) {
  const allows = useAllows();
  if (kind === 'sign-in') return '/audit?action=sign-in-failed';
  if (kind === 'harm') return `/admin-chat/flags?tableId=${tableId}`;
  const pages = page === '/table-operations' ? [page, '/tables'] : page ? [page] : [];
  const open = pages.find((each) => allows('show', each));
  return open && tableId !== null && page === '/table-operations'
    ? filteredList(open, { tableId })
    : open;
}

interface Props {
  alarm: Alarm;
  /** By the server's clock. */
  now: number;
  onAcknowledge: () => void;
}

export function AlarmRow({ alarm, now, onAcknowledge }: Props) {
  const [translate, locale, id] = [useTranslate(), useI18nProvider().getLocale(), useId()];
  const { state, since, clearedAt, acknowledgedAt, acknowledgedBy: user, note } = alarm;
  const to = useRemedy(alarm);
  const lastedMs = (clearedAt ? Date.parse(clearedAt) : now) - Date.parse(since);
  const span = { time: formatTime(since), span: describeSpan(lastedMs, locale) };
  return (
    <Inline component="li" sx={{ px: 2, py: 1.5, ...OVERLINED }}>
      <Box sx={{ flex: '1 1 320px', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Inline>
          <Chip
            color={COLOURS[state]}
            variant={state === 'open' ? 'filled' : 'outlined'}
            label={translate(`alarms.states.${state}`)}
          />
          <strong>{inOwnWords(ALARM_LABELS[alarm.kind])}</strong>
          <Muted>{translate('alarms.since', span)}</Muted>
        </Inline>
        <Box id={id} sx={{ mt: 0.5 }}>
          {inOwnWords(alarm.message, alarm.fault)}
        </Box>
        <ToRound roundId={alarm.fault?.params.round} />
        {acknowledgedAt && (
          <Muted>
            {translate('alarms.by', { user, time: formatTime(acknowledgedAt) })}
            {note && (
              <>
                {' · '}
                <bdi>{note}</bdi>
              </>
            )}
          </Muted>
        )}
      </Box>
      {to && (
        <Button size="small" component={Link} to={to} aria-describedby={id}>
          {translate('alarms.go')}
        </Button>
      )}
      {alarm.canAcknowledge && state === 'open' && (
        <Button size="small" variant="contained" aria-describedby={id} onClick={onAcknowledge}>
          {translate('alarms.acknowledge')}
        </Button>
      )}
    </Inline>
  );
}
