import {
  Box,
  Skeleton,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  TextField,
} from '@mui/material';
import { useTranslate } from 'react-admin';
import { Exact } from '../../../../../core/exact';
import { groupedDigits, parseAmount, type NumberFault } from '../../../../../core/numbers';
import { readingsOf } from '../../../../../domain/limits/readSettings';
import { formatEuros, isFarOff } from '../../../../../domain/limits/scaling';
import type { Multiplier } from '../../../../../domain/limits/wire';
import { FRAMED } from '../../../../ui/layout';
import { useMoney } from '../../options';

/** Undefined where nothing is typed. */
export function readOverride(typed = ''): number | NumberFault | undefined {
  if (typed.trim() === '') return undefined;
  const value = parseAmount(typed.trim());
  return typeof value === 'number' && !(value > 0 && Number.isFinite(value)) ? 'number' : value;
}

interface Props {
  choices: { fromCurrency: string; toCurrencies: string[]; overrides: Record<string, string> };
  multipliers: Multiplier[];
  loading: boolean;
  onChange: (overrides: Record<string, string>) => void;
}

const RATE = new Intl.NumberFormat('en', { maximumSignificantDigits: 5 });

/** The power of ten that is worth nearest to a hundred euros. */
const exampleAmount = (toEUR = 1) => Number(`1e${Math.round(Math.log10(100 / toEUR))}`);

const STYLE = {
  whiteSpace: 'nowrap',
  'th + *, td': { textAlign: 'right' },
  'tbody :is(td, th)': { py: 0.5, height: 0 },
  'tbody th': {
    fontWeight: 600,
    position: 'sticky',
    left: 0,
    zIndex: 1,
    bgcolor: 'background.paper',
  },
};

export function MultiplierTable({ choices, multipliers, loading, onChange }: Props) {
  const translate = useTranslate();
  const money = useMoney();
  const { fromCurrency, toCurrencies, overrides } = choices;
  const source = money.get(fromCurrency);
  const example = exampleAmount(source?.toEUR);
  const amount = `${groupedDigits(example)} ${fromCurrency}`;

  function row(currency: string) {
    const target = money.get(currency);
    const planned = multipliers.find((each) => each.currency === currency);
    const rate = planned?.rate ?? (source && target && source.toEUR / target.toEUR);
    const typed = overrides[currency] ?? '';
    const override = readOverride(typed);
    const fault = typeof override === 'string' ? override : undefined;
    const used = typeof override === 'string' ? undefined : (override ?? planned?.round);
    const result = used && new Exact(example).times(used).toNumber();
    return (
      <TableRow key={currency}>
        <TableCell component="th" scope="row">
          {currency}
        </TableCell>
        <TableCell>{rate && RATE.format(rate)}</TableCell>
        <TableCell
          sx={override === undefined ? { fontWeight: 600 } : { textDecoration: 'line-through' }}
        >
          {planned ? `× ${groupedDigits(planned.round)}` : loading && <Skeleton />}
        </TableCell>
        <TableCell sx={{ width: 170, minWidth: 130 }}>
          <TextField
            value={typed}
            error={fault !== undefined}
            helperText={fault && translate(`limitsDerive.faults.${fault}`, readingsOf(typed))}
            autoComplete="off"
            slotProps={{
              htmlInput: {
                'aria-label': translate('limitsDerive.overrideOf', { currency }),
                inputMode: 'decimal',
                sx: { py: 0.5, textAlign: 'right' },
              },
            }}
            onChange={(event) => onChange({ ...overrides, [currency]: event.target.value })}
          />
        </TableCell>
        <TableCell>{result && `${groupedDigits(result)} ${currency}`}</TableCell>
        <TableCell>
          {result && target && formatEuros(result, target.toEUR)}
          {used && rate && isFarOff(used, rate) && (
            <Box sx={{ typography: 'caption', color: 'warning.main' }}>
              {translate('limitsDerive.farOff')}
            </Box>
          )}
        </TableCell>
      </TableRow>
    );
  }

  return (
    <TableContainer sx={FRAMED}>
      <Table aria-label={translate('limitsDerive.multipliers')} aria-busy={loading} sx={STYLE}>
        <TableHead>
          <TableRow>
            <TableCell>{translate('limitFields.currency')}</TableCell>
            {['rate', 'round', 'override', 'example', 'worth'].map((name) => (
              <TableCell key={name}>{translate(`limitsDerive.${name}`, { amount })}</TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>{toCurrencies.map(row)}</TableBody>
      </Table>
    </TableContainer>
  );
}
