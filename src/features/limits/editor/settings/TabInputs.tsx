import Add from '@mui/icons-material/Add';
import { Box, Button } from '@mui/material';
import { useRef } from 'react';
import { useTranslate } from 'react-admin';
import { flushSync } from 'react-dom';
import type { Money } from '../../../../../domain/limits/limit';
import type { Values } from '../../../../../core/values';
import { AmountInput } from './AmountInput';
import { withNewChip, withoutChip, withText, type DraftTab } from './draft';
import type { Review } from './review';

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
