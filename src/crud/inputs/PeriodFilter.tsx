import { Box } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import DateInput from '../../../core/fields/date/DateInput';
import { asText, pick, sameValue, type Values } from '../../../core/values';
import { daysIn, isPreset, PERIOD, PRESETS, withDates, type Bound } from '../../api/periods';
import { OptionSelect } from './OptionSelect';
import type { InputProps } from './InputProps';

type Texts = Record<string, string>;

interface Props {
  /** The two ends of a period, or one date. */
  bounds?: Bound[];
  values: Values;
  /** Gets every bound's value. */
  onChange: (values: Texts) => void;
  /** Of the presets' select. */
  label?: string;
  /** What a date's input has besides its value. */
  inputOf?: (bound: Bound) => Partial<Parameters<typeof DateInput>[0]>;
  /** The dates show only when they are asked for. */
  isCompact?: boolean;
}

const CUSTOM = 'custom';

/** A day cannot be a week, and a moment is the end of a time that is over. */
function presetsFor([first]: Bound[]) {
  if (first?.edge) return PRESETS;
  return first?.kind === 'date' ? ['today', 'yesterday'] : ['yesterday', 'lastMonth'];
}

const WIDTHS = { select: 190, date: 190, datetime: 225, seconds: 250 };
const cell = (width: number) => ({
  flex: { xs: `1 1 ${width}px`, sm: `0 0 ${width}px` },
  minWidth: 0,
});

/** Every date filter: its presets, and the dates that they stand for. */
export default function PeriodFilter(props: Props) {
  const { bounds = PERIOD, values, onChange, inputOf, isCompact } = props;
  const translate = useTranslate();
  const [wantsDates, setWantsDates] = useState(false);
  const each = (valueOf: (name: string) => unknown) =>
    Object.fromEntries(bounds.map(({ name }) => [name, asText(valueOf(name))]));
  const [first, ...others] = Object.values(each((name) => values[name]));
  const preset = isPreset(first) && others.every((other) => other === first) ? first : undefined;
  const dates = withDates(values, bounds);
  const isCustom = !preset && (wantsDates || [first, ...others].some(Boolean));

  function choose(chosen: unknown) {
    setWantsDates(chosen === CUSTOM);
    onChange(each((name) => (chosen === CUSTOM ? dates[name] : chosen)));
  }
  const typedInto =
    (bound: Bound): InputProps['onChange'] =>
    (value) => {
      setWantsDates(true);
      // The other end stops moving with the calendar too.
      onChange(each((name) => (name === bound.name ? value : dates[name])));
    };

  const offered = [...presetsFor(bounds), ...(isCompact ? [CUSTOM] : [])];
  return (
    <Box data-period sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.5, minWidth: 0 }}>
      <Box sx={cell(WIDTHS.select)}>
        <OptionSelect
          label={props.label ?? translate('period.label')}
          options={offered.map((value) => ({ value, label: translate(`period.${value}`) }))}
          value={preset ?? (isCompact && isCustom ? CUSTOM : undefined)}
          onChange={choose}
        />
      </Box>
      {(isCustom || !isCompact) &&
        bounds.map((bound) => {
          const { name, kind, edge } = bound;
          const own = inputOf?.(bound);
          return (
            <Box key={name} sx={cell(WIDTHS[own?.withSeconds ? 'seconds' : kind])}>
              <DateInput
                field={{ kind }}
                edge={edge}
                label={translate('crud.utc', { label: translate(`period.${edge ?? 'day'}`) })}
                {...own}
                value={dates[name]}
                onChange={typedInto(bound)}
              />
            </Box>
          );
        })}
    </Box>
  );
}

/** For a list without a Search button. It holds what is typed, and passes on only whole days. */
export function InstantPeriod({ values, onChange, bounds = PERIOD, ...props }: Props) {
  const translate = useTranslate();
  const names = bounds.map(({ name }) => name);
  const wholeIn = (typed: Values) => daysIn({ get: (name) => asText(typed[name]) }, bounds);
  const given = wholeIn(values);
  const [draft, setDraft] = useState(given);
  // Back, Forward, Reset and saved filters change the values under the inputs.
  const [followed, setFollowed] = useState(given);
  if (!sameValue(followed, given)) {
    setFollowed(given);
    if (!sameValue(wholeIn(draft), given)) setDraft(given);
  }
  const [start = '', end = start] = Object.values(pick(withDates(given, bounds), names));
  const error = asText(end) < asText(start) ? translate('crud.backwards') : undefined;
  return (
    <PeriodFilter
      {...props}
      bounds={bounds}
      values={draft}
      inputOf={(bound) => ({ ...props.inputOf?.(bound), ...(bound.edge === 'end' && { error }) })}
      onChange={(typed) => {
        setDraft(typed);
        const whole = wholeIn(typed);
        if (!sameValue(whole, given))
          onChange(Object.fromEntries(names.map((name) => [name, whole[name] ?? ''])));
      }}
    />
  );
}
