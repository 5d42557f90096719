import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, InputAdornment, TextField } from '@mui/material';
import { useRef } from 'react';
import { useTranslate } from 'react-admin';
import { flushSync } from 'react-dom';
import type { Values } from '../../../../../core/values';
import { EURO } from '../../../../../domain/currencies/currency';
import type { Money } from '../../../../../domain/limits/limit';
import { formatEuros } from '../../../../../domain/limits/scaling';
import { inOwnWords } from '../../../../i18n/language';
import { IconAction } from '../../../../ui/IconAction';
import { withNewChip, withoutChip, withText, type DraftTab, type Entry } from './draft';
import { amountOf, type Review } from './review';

interface InputProps {
  entry: Entry;
  money?: Money;
  error?: string;
  warning?: string;
  disabled?: boolean;
  onChange: (text: string) => void;
  /** For a chip. */
  onRemove?: () => void;
}

function AmountInput({ entry, money, error, warning, disabled, onChange, onRemove }: InputProps) {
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

interface Props extends Review {
  settings: Values;
  tab: DraftTab;
  money?: Money;
  disabled?: boolean;
  onChange: (settings: Values) => void;
}

export function TabInputs({ settings, tab, money, problems, warnings, disabled, onChange }: Props) {
  const translate = useTranslate();
  const grid = useRef<HTMLDivElement>(null);
  function addChip() {
    flushSync(() => onChange(withNewChip(settings, tab.name)));
    grid.current?.querySelectorAll('input')[tab.entries.length]?.focus();
  }
  return (
    <Box
      ref={grid}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(230px, 1fr))',
        alignItems: 'start',
        gap: '14px 20px',
      }}
    >
      {tab.entries.map((entry) => (
        <AmountInput
          key={entry.path}
          entry={entry}
          money={money}
          error={problems[entry.path]}
          warning={warnings[entry.path]}
          disabled={disabled}
          onChange={(text) => onChange(withText(settings, entry, text))}
          onRemove={
            tab.isList
              ? () => onChange(withoutChip(settings, tab.name, Number(entry.steps[1])))
              : undefined
          }
        />
      ))}
      {tab.isList && !disabled && (
        <Button
          variant="outlined"
          startIcon={<Add />}
          onClick={addChip}
          sx={{ justifySelf: 'start' }}
        >
          {translate('limitEditor.addChip')}
        </Button>
      )}
    </Box>
  );
}
