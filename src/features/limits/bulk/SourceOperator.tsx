import { useQuery } from '@tanstack/react-query';
import { type SourceOptions } from '../../../../domain/limits/wire';
import { request } from '../../../api/http';
import { type Option } from '../../../crud/useOptions';
import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { isKey } from '../../../../core/values';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { useOperators } from '../options';

/** The tables and currencies that an operator has limits for, on these tables or on any. */
export function useSource(operator: number | undefined, tables: number[] = []) {
  const { data, isFetching, error } = useQuery({
    queryKey: ['limits', 'options', 'source', operator, tables],
    queryFn: async ({ signal }) => {
      const query = { operator, tables: tables.join() };
      const found = (await request('/limits/filter', { query, signal })) as Partial<SourceOptions>;
      return {
        tables: (found.tables ?? []).map(({ value, label, gameType }): Option => ({
          value,
          label,
          hint: String(value),
          group: gameType,
        })),
        currencies: found.currencies ?? [],
      };
    },
    enabled: operator !== undefined,
    // Another operator's options must never show, but the same one's may while they narrow.
    placeholderData: (previous, query) => (query?.queryKey[3] === operator ? previous : undefined),
  });
  return {
    tables: data?.tables ?? [],
    currencies: data?.currencies ?? [],
    isEmpty: data?.tables.length === 0,
    status: { loading: isFetching, failure: error?.message },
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
