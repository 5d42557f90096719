import { alpha, Box, ToggleButton, ToggleButtonGroup, type Theme } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { useEvent, useTranslate } from 'react-admin';
import { columnsOfFile, FILE_COLUMNS, namesOperator } from '../../../../../domain/grants/columns';
import type { Status } from '../../../../api/calls/grantImports';
import { ACCENTS } from '../../../../app/theme/palette';
import { PagerBar, usePaging } from '../../../../crud/list/Pager';
import { inOwnWords } from '../../../../i18n/language';
import { Inline, Muted } from '../../../../ui/layout';
import type { Row } from '../rows';
import type { Entry } from '../survey';
import type { Importer } from '../useImport';
import { useTexts } from '../useTexts';
import { GridRow } from './GridRow';

const tone = (colour: string, tint = alpha(colour, 0.1)) => ({
  '--row-tint': tint,
  '& strong': { color: colour },
});

/** The cells are plain elements styled from here, since a page can hold two thousand of them. */
const GRID_STYLE = ({ palette, breakpoints }: Theme) => ({
  overflow: 'auto',
  flex: '1 1 auto',
  minHeight: 220,
  maxHeight: '62dvh',
  scrollPadding: '40px 80px 0 0',
  border: `1px solid ${palette.divider}`,
  borderRadius: 1,
  '& table': { minWidth: '100%', borderSpacing: 0, fontSize: '0.8125rem' },
  '& th, & td': {
    p: 0.25,
    textAlign: 'left',
    borderBottom: `1px solid ${palette.divider}`,
    background: `linear-gradient(var(--row-tint, #0000) 0 0), ${palette.background.paper}`,
  },
  '& th': { px: 0.75, py: 0.75, fontWeight: 500, color: palette.text.secondary },
  '& thead th': { position: 'sticky', top: 0, zIndex: 1 },
  '& td.status': { px: 0.75, py: 0.5, width: '100%', minWidth: 125, overflowWrap: 'anywhere' },
  '& td.status strong': { display: 'block', fontWeight: 600 },
  '& td.actions': {
    textAlign: 'right',
    whiteSpace: 'nowrap',
    [breakpoints.up('sm')]: { position: 'sticky', right: 0 },
  },
  '& .rejected, & .failed': tone(palette.error.main),
  '& .granted': tone(palette.success.main),
  '& .unknown': tone(palette.warning.main, alpha(ACCENTS.warning.bright, 0.18)),
  '& .duplicate, & .repeat': tone(palette.info.main),
  '& .removed input, & .unread input': {
    textDecoration: 'line-through',
    color: palette.text.secondary,
  },
  // What matters least gives way, so that all columns fit at 1,280 px.
  '& [data-type=ids] input': { maxWidth: 120 },
  '& [data-type=text] input': { maxWidth: 70 },
  '& input': {
    boxSizing: 'border-box',
    minWidth: '100%',
    maxWidth: 180,
    fieldSizing: 'content',
    px: 0.5,
    py: 0.75,
    border: 0,
    textOverflow: 'ellipsis',
    borderRadius: '6px',
    font: 'inherit',
    fontVariantNumeric: 'tabular-nums',
    color: 'inherit',
    background: 'none',
    outlineOffset: -2,
    '&::placeholder': { color: palette.text.secondary, opacity: 1 },
    '&.masked': { WebkitTextSecurity: 'disc' },
    '&:read-write:hover': { background: palette.action.hover },
    '&[aria-invalid=true]': { outline: `2px solid ${palette.error.main}` },
    '&:focus': { outline: `2px solid ${palette.text.primary}` },
  },
});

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
    const isShown = ({ status, row }: Entry) => wanted?.includes(status) || kept.has(row.line);
    return wanted ? survey.entries.filter(isShown) : survey.entries;
  }, [survey, filter, kept]);
  const { shown, isPaged, paging } = usePaging(entries);
  // A campaign's file shows the operator's column only if it has any.
  const named = FILE_COLUMNS[kind].find(namesOperator)?.name ?? '';
  const isBare = survey.entries.every(({ row }) => row.isCharged && !row.cells[named]);
  const columns = useMemo(() => columnsOfFile(kind, isBare), [kind, isBare]);
  const change = useEvent((row: Row) => {
    setView((view) => ({ ...view, kept: new Set(view.kept).add(row.line) }));
    replace(row);
  });
  const offered = Object.entries(FILTERS).filter(
    ([name]) => name !== 'unknown' || name === filter || survey.count('unknown') > 0,
  );

  return (
    <>
      <Inline>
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
      </Inline>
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
              {columns.map(({ name, label, type }) => (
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
              <GridRow key={entry.row.line} {...{ kind, columns, ...entry }} onChange={change} />
            ))}
          </tbody>
        </table>
        {shown.length === 0 && (
          <Muted sx={{ p: 4, textAlign: 'center' }}>{translate('crud.empty')}</Muted>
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
