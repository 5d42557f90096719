import { Box } from '@mui/material';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { DateTimePicker } from '@mui/x-date-pickers/DateTimePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import dayjs, { type Dayjs } from 'dayjs';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';
import { useState, type SyntheticEvent } from 'react';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import { textFieldProps, type InputProps } from './InputProps';

dayjs.extend(utc);
dayjs.extend(timezone);

const DAY = 'YYYY-MM-DD';
const INCOMPLETE = 'incomplete';

/** A day, or a moment in UTC. The browser's time zone plays no part. */
export default function DateInput(props: InputProps) {
  const translate = useTranslate();
  const withTime = props.field.kind === 'datetime';
  const text = asText(props.value);
  // An impossible date has no text that leads back to it, so the picker's own value is kept too.
  const [last, setLast] = useState<{ text: string; date: Dayjs | null }>();
  const date =
    last?.text === text ? last.date : ['', INCOMPLETE].includes(text) ? null : dayjs.utc(text);
  if (last?.text !== text) setLast({ text, date });

  // The picker reports a half-filled date as none at all, which would erase the stored one.
  function checkCompleteness({ currentTarget }: SyntheticEvent) {
    if (date) return;
    const started = currentTarget.querySelector('[role=spinbutton][aria-valuenow]');
    const written = started ? INCOMPLETE : '';
    setLast({ text: written, date: null });
    props.onChange(written);
  }

  const { label, disabled, ...textField } = textFieldProps(props);
  const shared = {
    disabled,
    value: date,
    timezone: 'UTC',
    slotProps: {
      textField: { ...textField, size: 'small' as const },
      field: { clearable: true, onClear: () => props.onChange('') },
    },
    onChange(next: Dayjs | null) {
      const written = next?.isValid() && withTime ? next.toISOString() : (next?.format(DAY) ?? '');
      setLast({ text: written, date: next });
      props.onChange(written);
    },
  };
  return (
    <Box onKeyUp={checkCompleteness} onBlur={checkCompleteness}>
      <LocalizationProvider dateAdapter={AdapterDayjs}>
        {withTime ? (
          <DateTimePicker
            {...shared}
            label={translate('crud.utc', { label })}
            format={`${DAY} HH:mm`}
            ampm={false}
          />
        ) : (
          <DatePicker {...shared} label={label} format={DAY} />
        )}
      </LocalizationProvider>
    </Box>
  );
}
