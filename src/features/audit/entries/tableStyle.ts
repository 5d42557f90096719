const CELL = '& > tbody > tr > td';

/** Where the columns do not fit, an entry becomes a card of two cells a line. */
const NARROW = {
  display: 'block',
  '& > thead': { display: 'none' },
  [`& > tbody, & .details, ${CELL}`]: { display: 'block' },
  '& .entry': { display: 'grid', gridTemplateColumns: '1fr 1fr', alignItems: 'center', py: 1 },
  '& .entry > td': { height: 'auto', py: 0.25, pr: 1, pl: 2, '&:empty': { display: 'none' } },
  '& .entry > .record, & .entry > .reason': { gridColumn: '1 / -1', width: 'auto' },
  '& .details > td': { px: 2 },
};

export const TABLE_STYLE = {
  '& > tbody': { borderBottom: 1, borderColor: 'divider' },
  [CELL]: { fontSize: '0.8125rem', overflowWrap: 'anywhere' },
  '& > thead th': { px: 1.5, '&:first-of-type': { pl: 2 } },
  '& .entry': { cursor: 'pointer', '&:hover': { bgcolor: 'action.hover' } },
  '& .entry > td': { height: 48, px: 1.5, py: 0.5 },
  '& .entry > .id': { pl: 1 },
  '& .id, & small': { color: 'text.secondary' },
  '& .id, & .at': { whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' },
  '& .actor, & .action': { minWidth: 120 },
  '& .record, & .reason': { width: '26%' },
  '& .failed': { color: 'error.main' },
  '& strong': { fontWeight: 600 },
  '& small': { display: 'block', fontSize: '0.75rem' },
  '& .details > td': { py: 1.5, pl: 4.5, pr: 2, bgcolor: 'background.default' },
  '@container (max-width: 720px)': NARROW,
};
