import { Box, FormControlLabel, Radio, RadioGroup } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Exact } from '../../../../../core/exact';
import { CheckboxInput } from '../../../../../core/fields/choice/view';
import { TextInput } from '../../../../../core/fields/text/view';
import { asText, type Values } from '../../../../../core/values';
import { amountLabel } from '../../../../../domain/limits/amounts';
import { betsOf, FAMILY_DEFAULTS } from '../../../../../domain/limits/limit';
import { readingsOf } from '../../../../../domain/limits/readSettings';
import { MultiSelect } from '../../../../crud/inputs/OptionSelect';
import { inOwnWords } from '../../../../i18n/language';
import { FilterInWords } from '../../list/FilterInWords';
import { RequestDialog, useChoices } from '../BulkDialog';
import { readOverride } from '../derive/MultiplierTable';

const byPercent = (percent: number) => ({
  multiply: new Exact(percent).dividedBy(100).plus(1).toNumber(),
});

const WAYS = {
  raise: { unit: '%', asked: byPercent },
  lower: { unit: '%', asked: (percent: number) => byPercent(-percent) },
  set: { unit: '€', asked: (setEUR: number) => ({ setEUR }) },
  cap: { unit: '€', asked: (capEUR: number) => ({ capEUR }) },
};
type Way = keyof typeof WAYS;

type Choices = { way: Way; typed: string; amounts: string[]; round: boolean };

const MAXIMA = ['table.max', 'max.*'];
// One worth for every bet would raise a straight-up to what an even chance may take.
const TABLE_MAX = ['table.max'];

const BETS = Object.values(FAMILY_DEFAULTS).flatMap(betsOf);

function useAmountOptions() {
  const translate = useTranslate();
  const one = (value: string) => ({ value, label: inOwnWords(amountLabel(value)) });
  const all = (tab: string) => ({ value: `${tab}.*`, label: translate(`limitsAdjust.all.${tab}`) });
  return [
    ...['max', 'min'].flatMap((end) => [one(`table.${end}`), all(end)]),
    all('chips'),
    ...['max', 'min'].flatMap((end) => BETS.map((bet) => one(`${end}.${bet}`))),
  ];
}

const focusInput = (box: HTMLElement | null) => box?.querySelector('input')?.focus();

export default function AdjustDialog({ filter }: { filter: Values }) {
  const translate = useTranslate();
  // Whoever has looked for what is above an amount is likely to cap it there.
  const ceiling = asText(filter.tableMaxFrom);
  const { choices, change, input, dirty } = useChoices<Choices>({
    way: ceiling ? 'cap' : 'raise',
    typed: ceiling,
    amounts: MAXIMA,
    round: false,
  });
  const { way, typed, amounts, round } = choices;
  const { unit, asked } = WAYS[way];
  const read = readOverride(typed);
  const value = way === 'lower' && Number(read) >= 100 ? 'belowHundred' : read;
  const isReady = typeof value === 'number' && amounts.length > 0;
  const chooseWay = (next: Way) =>
    change({
      way: next,
      // Fifty thousand euros must not become as many percent.
      typed: WAYS[next].unit === unit ? typed : '',
      ...([MAXIMA, TABLE_MAX].includes(amounts) && {
        amounts: next === 'set' ? TABLE_MAX : MAXIMA,
      }),
    });

  return (
    <RequestDialog
      method="adjustLimits"
      request={isReady ? { filter, amounts, round, ...asked(value) } : undefined}
      title={translate('limitsAdjust.title')}
      width={640}
      dirty={dirty}
      note={translate('limitsBulk.previewFirst')}
    >
      <FilterInWords filter={filter} doing="changes" />
      <RadioGroup
        row
        aria-label={translate('limitsAdjust.way')}
        value={way}
        onChange={(_, next) => chooseWay(next as Way)}
      >
        {Object.keys(WAYS).map((each) => (
          <FormControlLabel
            key={each}
            value={each}
            control={<Radio />}
            label={translate(`limitsAdjust.ways.${each}`)}
          />
        ))}
      </RadioGroup>
      <Box ref={focusInput} sx={{ maxWidth: 400 }}>
        <TextInput
          required
          field={{ kind: 'decimal' }}
          unit={unit}
          label={translate(`limitsAdjust.${unit === '%' ? 'percent' : 'euros'}`)}
          hint={unit === '€' ? translate('limitsAdjust.eurosHint') : undefined}
          error={
            typeof value === 'string'
              ? translate(`limitsDerive.faults.${value}`, readingsOf(typed))
              : undefined
          }
          value={typed}
          onChange={(text) => change({ typed: asText(text) })}
        />
      </Box>
      <MultiSelect {...input('amounts')} options={useAmountOptions()} required />
      <CheckboxInput {...input('round')} hint={translate('limitsAdjust.roundHint')} />
    </RequestDialog>
  );
}
