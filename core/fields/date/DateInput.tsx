import { Box } from '@mui/material';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { DateTimePicker } from '@mui/x-date-pickers/DateTimePicker';
import { esES, jaJP, ruRU } from '@mui/x-date-pickers/locales';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimePicker } from '@mui/x-date-pickers/TimePicker';
import dayjs, { type Dayjs } from 'dayjs';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';
import { useState, type SyntheticEvent } from 'react';
import { useI18nProvider, useTranslate } from 'react-admin';
import { textFieldProps, type InputProps } from '../../../src/crud/inputs/InputProps';
import { momentOf, wholeMinute } from '../../moments';
import { asText } from '../../values';
import 'dayjs/locale/es';
import 'dayjs/locale/ja';
import 'dayjs/locale/ru';

dayjs.extend(utc);
dayjs.extend(timezone);

const DAY = 'YYYY-MM-DD';
const TIME = 'HH:mm:ss';
const INCOMPLETE = 'incomplete';
/** A time of day needs a date inside the picker. No zone changed its clocks on this one. */
const ANY_DAY = '2001-01-10';

const TO_THE_SECOND = {
  format: `${DAY} ${TIME}`,
  views: ['year', 'day', 'hours', 'minutes', 'seconds'] as const,
  timeSteps: { minutes: 1, seconds: 1 },
};

// An option is named by what it shows, so that it can be chosen by voice. Its list names the unit.
const asShown = (number: string) => number.padStart(2, '0');
const CLOCK_NAMES = {
  hoursClockNumberText: asShown,
  minutesClockNumberText: asShown,
  secondsClockNumberText: asShown,
};

/** The stock adapter reads typing as local time, and so refuses the hour that the clocks skip. */
class UtcAdapter extends AdapterDayjs {
  override parse = (text: string, format: string) =>
    text === '' ? null : dayjs.utc(text, format, true);
}

const PICKER_TEXTS: Partial<Record<string, typeof esES>> = { es: esES, ja: jaJP, ru: ruRU };

/** The calendar's words. Dates are written year first in every language. */
function usePickerLanguage() {
  const locale = useI18nProvider().getLocale();
  const texts = PICKER_TEXTS[locale]?.components.MuiLocalizationProvider.defaultProps;
  return texts && { ...texts, adapterLocale: locale };
}

/** The day in a picker whose date is typed and whose time is empty. */
function loneDay(picker: Element): string | undefined {
  const [year, month, day, ...time] = [...picker.querySelectorAll('[role=spinbutton]')].map(
    (part) => part.getAttribute('aria-valuenow'),
  );
  if (!year || !month || !day || time.some(Boolean)) return undefined;
  return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

interface Props extends Omit<InputProps, 'field'> {
  /** With `time` it holds a time of day, as `HH:mm:ss`. */
  field: { kind: InputProps['field']['kind'] | 'time' };
  /** The last day that the calendar offers. */
  lastDay?: string;
  /** A moment is given to the second. */
  withSeconds?: boolean;
}

/** A day, a moment or a time of day, in UTC. The browser's time zone plays no part. */
export default function DateInput(props: Props) {
  const translate = useTranslate();
  const language = usePickerLanguage();
  const { kind } = props.field;
  const edge = kind === 'datetime' ? props.edge : undefined;
  const read = (text: string) => dayjs.utc(kind === 'time' ? `${ANY_DAY}T${text}` : text);
  const write = (date: Dayjs) =>
    date.isValid() && kind === 'datetime'
      ? ((edge && wholeMinute(date.toISOString(), edge)) ?? date.toISOString())
      : date.format(kind === 'time' ? TIME : DAY);
  const text = asText(props.value);
  // An impossible date has no text that leads back to it, so the picker's own value is kept too.
  const [last, setLast] = useState<{ text: string; date: Dayjs | null }>();
  const date =
    last?.text === text ? last.date : ['', INCOMPLETE].includes(text) ? null : read(text);
  if (last?.text !== text) setLast({ text, date });

  // The picker reports a half-filled date as none at all, which would erase the stored one.
  function checkCompleteness({ currentTarget }: SyntheticEvent, isLeft = false) {
    if (date) return;
    const started = currentTarget.querySelector('[role=spinbutton][aria-valuenow]');
    const wholeDay = edge && momentOf(loneDay(currentTarget), edge);
    const written = wholeDay ?? (started ? INCOMPLETE : '');
    // Not before the field is left, since a time may still follow.
    setLast({ text: written, date: wholeDay && isLeft ? read(wholeDay) : null });
    props.onChange(written);
  }

  const { label, disabled, ...textField } = textFieldProps(props);
  const shared = {
    disabled,
    value: date,
    timezone: 'UTC',
    localeText: CLOCK_NAMES,
    slotProps: {
      textField: { ...textField, size: 'small' as const },
      field: { clearable: true, onClear: () => props.onChange('') },
    },
    onChange(next: Dayjs | null) {
      const written = next ? write(next) : '';
      setLast({ text: written, date: next });
      props.onChange(written);
    },
  };
  const inUtc = { ...shared, label: translate('crud.utc', { label }), ampm: false };
  const maxDate = props.lastDay === undefined ? undefined : dayjs.utc(props.lastDay);
  // A day that is picked in the calendar takes its time from here.
  const referenceDate = edge && dayjs.utc(momentOf(dayjs.utc().format(DAY), edge));
  return (
    <Box
      onKeyUp={checkCompleteness}
      onBlur={(event) =>
        checkCompleteness(event, !event.currentTarget.contains(event.relatedTarget))
      }
    >
      <LocalizationProvider dateAdapter={UtcAdapter} {...language}>
        {kind === 'datetime' ? (
          <DateTimePicker
            {...inUtc}
            {...{ maxDate, referenceDate }}
            {...(props.withSeconds ? TO_THE_SECOND : { format: `${DAY} HH:mm` })}
          />
        ) : kind === 'time' ? (
          <TimePicker
            {...inUtc}
            format={TIME}
            views={['hours', 'minutes', 'seconds']}
            timeSteps={{ minutes: 1, seconds: 1 }}
          />
        ) : (
          <DatePicker {...shared} label={label} format={DAY} maxDate={maxDate} />
        )}
      </LocalizationProvider>
    </Box>
  );
}
