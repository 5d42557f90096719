import { Box, Button } from '@mui/material';
import { useEffect, useRef } from 'react';
import { useI18nProvider, useTranslate } from 'react-admin';
import DateInput from '../../../core/fields/date/DateInput';
import { asText } from '../../../core/values';
import { localTime, nextWeekend } from './times';
import type { Later } from './useLater';

const ROW = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-start',
  gap: 1.5,
  '& > div': { flex: '1 1 220px' },
};

interface Props {
  later: Later;
  disabled?: boolean;
  takesFocus?: boolean;
}

export default function TimeInputs({ later, disabled, takesFocus }: Props) {
  const { times, setTimes, problems, revert } = later;
  const [translate, locale] = [useTranslate(), useI18nProvider().getLocale()];
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    if (takesFocus) row.current?.querySelector<HTMLElement>('[role=spinbutton]')?.focus();
  }, [takesFocus]);
  const names = revert === 'never' ? (['runAt'] as const) : (['runAt', 'revertAt'] as const);
  const wording = revert === 'never' ? 'undo' : revert;

  return (
    <Box ref={row} sx={ROW}>
      {names.map((name) => (
        <DateInput
          key={name}
          field={{ kind: 'datetime' }}
          edge="start"
          label={translate(`later.${wording}.${name}`)}
          value={times[name]}
          disabled={disabled}
          error={problems[name] && translate(problems[name])}
          hint={
            times[name] && !problems[name]
              ? translate('later.yourTime', { time: localTime(times[name], locale) })
              : translate(`later.blank.${name}`)
          }
          onChange={(time) => setTimes((old) => ({ ...old, [name]: asText(time) }))}
        />
      ))}
      {revert === 'undo' && (
        <Button disabled={disabled} onClick={() => setTimes(nextWeekend(Date.now()))}>
          {translate('later.weekend')}
        </Button>
      )}
    </Box>
  );
}
