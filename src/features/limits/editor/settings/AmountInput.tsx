import Close from '@mui/icons-material/Close';
import { InputAdornment, TextField } from '@mui/material';
import { useTranslate } from 'react-admin';
import { EURO } from '../../../../../domain/currencies/currency';
import type { Money } from '../../../../../domain/limits/limit';
import { formatEuros } from '../../../../../domain/limits/scaling';
import { inOwnWords } from '../../../../i18n/language';
import { IconAction } from '../../../../ui/IconAction';
import type { Entry } from './draft';
import { amountOf } from './review';

interface Props {
  entry: Entry;
  money?: Money;
  error?: string;
  warning?: string;
  disabled?: boolean;
  onChange: (text: string) => void;
  /** For a chip. */
  onRemove?: () => void;
}

export function AmountInput({ entry, money, error, warning, disabled, onChange, onRemove }: Props) {
  const translate = useTranslate();
  const { text, isAmount } = entry;
  const label = inOwnWords(entry.label);
  const finding = error ?? warning;
  const amount = amountOf(entry, money?.code);
  const euros = money && money.code !== EURO && amount > 0 && formatEuros(amount, money.toEUR);
  const endAdornment = (
    <InputAdornment position="end" sx={{ gap: 0.5, fontSize: 13, mr: onRemove && -1 }}>
      {euros && <span>{euros}</span>}
      {onRemove && (
        <IconAction
          label={translate('limitEditor.removeChip', { label })}
          icon={Close}
          disabled={disabled}
          onClick={onRemove}
        />
      )}
    </InputAdornment>
  );
  return (
    <TextField
      fullWidth
      required={isAmount}
      label={label}
      value={text}
      onChange={({ target }) => onChange(target.value)}
      disabled={disabled || !isAmount}
      error={error !== undefined}
      helperText={
        finding ? inOwnWords(finding) : isAmount ? ' ' : translate('limitEditor.onlyInJson')
      }
      autoComplete="off"
      slotProps={{
        input: { endAdornment },
        htmlInput: { inputMode: 'decimal' },
        formHelperText: { sx: { lineHeight: 1.35, color: warning && 'warning.main' } },
      }}
    />
  );
}
