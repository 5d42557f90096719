import { Box, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { FILE_COLUMNS } from '../../../../../domain/grants/columns';
import { PagerBar } from '../../../../crud/list/Pager';
import { inOwnWords } from '../../../../i18n/language';
import type { Row, Status } from '../rows';
import type { Importer } from '../useImport';
import { useTexts } from '../useTexts';
import { GridRow } from './GridRow';
import { GRID_STYLE } from './gridStyle';
import { usePaging } from './usePaging';

const FILTERS: Record<string, Status[] | undefined> = {
  all: undefined,
  rejected: ['rejected', 'failed'],
  duplicates: ['duplicate', 'repeat'],
  unknown: ['unknown'],
};

export function RowGrid({ importer, actions }: { importer: Importer; actions: ReactNode }) {
  const [text, translate] = [useTexts(), useTranslate()];
  const { kind, survey, replace, setTyping } = importer;
  // A changed row stays in view, although it may no longer match the filter.
  const [{ filter, kept }, setView] = useState({ filter: 'all', kept: new Set<number>() });
  const entries = useMemo(() => {
    const wanted = FILTERS[filter];
    if (!wanted) return survey.entries;
    return survey.entries.filter(
      ({ status, row }) => wanted.includes(status) || kept.has(row.line),
    );
  }, [survey, filter, kept]);
  const { shown, isPaged, paging } = usePaging(entries);
  const change = useCallback(
    (row: Row) => {
      setView((view) => ({ ...view, kept: new Set(view.kept).add(row.line) }));
      replace(row);
    },
    [replace],
  );
  const offered = Object.entries(FILTERS).filter(
    ([name]) => name !== 'unknown' || name === filter || survey.count('unknown') > 0,
  );

  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <ToggleButtonGroup
          exclusive
          aria-label={text('show')}
          value={filter}
          sx={{ mr: 'auto' }}
          onChange={(_, next: string | null) => {
            setView({ filter: next ?? filter, kept: new Set() });
            paging.setPage(1);
          }}
        >
          {offered.map(([name, statuses]) => (
            <ToggleButton key={name} value={name} sx={{ px: 1.5, py: 0.5 }}>
              {text(`filters.${name}`, {
                count: statuses ? survey.count(...statuses) : survey.entries.length,
              })}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
        {actions}
      </Box>
      {/* The key makes each page start at its top. */}
      <Box
        key={`${filter} ${paging.page}`}
        sx={GRID_STYLE}
        onInput={() => setTyping(true)}
        onKeyUp={({ key }) => (key === 'Enter' || key === 'Escape') && setTyping(false)}
        onBlur={() => setTyping(false)}
      >
        <table aria-label={text('rows')}>
          <thead>
            <tr>
              <th>{text('line')}</th>
              <th>{text('status')}</th>
              {FILE_COLUMNS[kind].map(({ name, label, type }) => (
                <th key={name}>
                  {type === 'start' || type === 'end'
                    ? translate('crud.utc', { label: inOwnWords(label) })
                    : inOwnWords(label)}
                </th>
              ))}
              <th>{translate('crud.actions')}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((entry) => (
              <GridRow key={entry.row.line} kind={kind} {...entry} onChange={change} />
            ))}
          </tbody>
        </table>
        {shown.length === 0 && (
          <Typography variant="body2" sx={{ p: 4, textAlign: 'center', color: 'text.secondary' }}>
            {translate('crud.empty')}
          </Typography>
        )}
      </Box>
      {isPaged && (
        <Box sx={{ mx: -2, my: -1.5 }}>
          <PagerBar {...paging} />
        </Box>
      )}
    </>
  );
}
