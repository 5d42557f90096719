import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { isKey } from '../../../../core/values';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { useOperators } from '../options';
import type { useSource } from './useSource';

interface Props {
  value: number | undefined;
  source: ReturnType<typeof useSource>;
  hint?: string;
  onChange: (operator: number | undefined) => void;
}

/** As tall as a `MultiSelect` with its count, so that the rows of two panes line up. */
export const SELECT_ROW = { minHeight: 64 };

export function SourceOperator({ value, source, hint, onChange }: Props) {
  const translate = useTranslate();
  return (
    <Box sx={SELECT_ROW}>
      <OptionSelect
        {...useOperators()}
        label={translate('limitsBulk.sourceOperator')}
        hint={hint}
        error={source.isEmpty ? translate('limitsBulk.noLimits') : source.status.failure}
        value={value}
        onChange={(chosen) => onChange(isKey(chosen) ? Number(chosen) : undefined)}
      />
    </Box>
  );
}
