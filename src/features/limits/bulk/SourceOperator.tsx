import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { isKey } from '../../../../core/values';
import { useRead } from '../../../api/useRead';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import type { Option } from '../../../crud/useOptions';
import { useOperators } from '../options';

/** The tables and currencies that an operator has limits for, on these tables or on any. */
export function useSource(operator: number | undefined, tables: number[] = []) {
  const query = { operator, tables: tables.join() };
  const {
    lastData: data,
    isFetching,
    failure,
  } = useRead('getLimitSources', query, {
    key: ['limits', 'options', 'source', operator, tables],
    enabled: operator !== undefined,
    // Another operator's options must never show, but the same one's may while they narrow.
    placeholderData: (previous, asked) => (asked?.queryKey[3] === operator ? previous : undefined),
  });
  const held = (data?.tables ?? []).map(({ value, label, gameType }): Option => ({
    value,
    label,
    hint: String(value),
    group: gameType,
  }));
  return {
    tables: held,
    currencies: data?.currencies ?? [],
    isEmpty: data !== undefined && held.length === 0,
    status: { loading: isFetching, failure },
  };
}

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
