import { Box, type BoxProps } from '@mui/material';

/** Ways to make a table narrower, mildest first. Cards fit any width. */
const STEPS = ['', 'wrap', 'wrap pack', 'cards'];

// Repeated, to outweigh each table's own styles.
const at = (step: string) => `&&&[data-fit~=${step}]`;
const CHECKBOX = '[type=checkbox]:not([role=switch])';
const TICK = `td:first-of-type:has(${CHECKBOX})`;
const BUTTONS = ':is(.row-actions, .row-history)';

const STYLE = {
  overflowX: 'auto',
  outlineOffset: -2,
  '& .row-actions': { width: '1%', whiteSpace: 'nowrap' },
  [at('wrap')]: {
    '& :is(th, td):not(:first-of-type)': { px: 1 },
    '& .RaDataTable-rowCell': { whiteSpace: 'normal' },
    '& .word': { whiteSpace: 'nowrap' },
    '& .long': {
      display: '-webkit-inline-box',
      WebkitBoxOrient: 'vertical',
      WebkitLineClamp: 3,
      minWidth: 96,
      overflow: 'hidden',
      overflowWrap: 'anywhere',
      verticalAlign: 'middle',
    },
  },
  [at('pack')]: {
    '& :is(th, td):not(:first-of-type)': { px: 0.5 },
    '& .word, & .MuiButton-root': { whiteSpace: 'normal' },
    '& td > div': { flexWrap: 'wrap', '& > code': { width: '100%', mr: 0 } },
    '& td.row-actions > div': { width: 'max-content', maxWidth: 120, ml: 'auto' },
  },
  [at('cards')]: {
    '& :is(table, thead, tbody)': { display: 'block', minWidth: 0 },
    '& :is(th, td)': { display: 'block', width: 'auto', height: 'auto', p: 0, border: 0 },
    '& :is(th, td, td > *, td > div > *)': { minWidth: 0, maxWidth: '100%' },
    '& tr': { px: 2, py: 1, gap: '6px 16px', borderBottom: 1, borderColor: 'divider' },
    // Each value is labelled, so the head keeps only what sorts or selects.
    '& thead tr': { display: 'flex', flexWrap: 'wrap', alignItems: 'center', rowGap: 0 },
    '& thead th': { bgcolor: 'transparent', '& [role=button]': { minHeight: 32 } },
    '& thead :is(tr, th):not(:has(input, button, [role=button])), & td:empty': { display: 'none' },
    '& tbody tr': {
      position: 'relative',
      display: 'grid',
      gridTemplateColumns: 'repeat(auto-fill, minmax(104px, 1fr))',
    },
    '& td': { overflow: 'visible', overflowWrap: 'anywhere', textAlign: 'left' },
    '& :is(td, td time, td .MuiChip-label, td .MuiButton-root)': { whiteSpace: 'normal' },
    '& td > *': { flexWrap: 'wrap', my: 0, '& > code': { width: '100%' } },
    '& td::before': {
      content: 'attr(data-label)',
      display: 'block',
      color: 'text.secondary',
      fontSize: '0.75rem',
    },
    [`& tr:has(> td:first-of-type ${CHECKBOX})`]: { pl: 6 },
    [`& ${TICK}`]: { position: 'absolute', top: 12, left: 14 },
    [`& :is(${TICK}, ${BUTTONS}, td:has(> .unlabelled))::before`]: { content: 'none' },
    '& td:is([colspan], .row-actions, .message), & th[colspan]': { gridColumn: '1 / -1' },
    [`& ${BUTTONS} > div`]: { justifyContent: 'flex-start' },
    '& td .MuiButton-text': { justifyContent: 'flex-start', textAlign: 'left' },
    '& td .MuiChip-root': { height: 'auto', minHeight: 24 },
    // For a finger.
    '& .MuiIconButton-root': { p: 1 },
    '& .MuiSwitch-root': { zoom: 1.35 },
  },
};

function labelCells({ tHead, tBodies }: HTMLTableElement) {
  // A column that holds two facts has a line for each in its heading.
  const headings = [...(tHead?.rows[0]?.cells ?? [])].map((cell) =>
    [...cell.childNodes].flatMap(({ textContent }) => textContent || []).join(' / '),
  );
  for (const cell of [...tBodies].flatMap((body) => [...body.querySelectorAll('td')])) {
    const heading = headings[cell.cellIndex];
    const isPlain = cell.colSpan > 1 || heading === cell.textContent;
    cell.dataset.label = isPlain ? '' : (heading ?? '');
  }
}

function fit(box: HTMLElement, table: HTMLTableElement) {
  const fits = () => table.offsetWidth <= box.clientWidth;
  if (!box.dataset.fit && fits()) return;
  // A page that got shorter while the steps are tried would lose its place.
  box.style.minHeight = `${box.offsetHeight}px`;
  for (const step of STEPS) {
    box.dataset.fit = step;
    if (fits()) break;
  }
  if (box.dataset.fit === 'cards') labelCells(table);
  box.style.minHeight = '';
}

function keepFitted(box: HTMLElement | null) {
  const table = box?.querySelector('table');
  if (!box || !table) return undefined;
  const refit = () => fit(box, table);
  const contents = new MutationObserver(refit);
  // A change of size inside this observer's own call would be reported as an error.
  const sizes = new ResizeObserver(() => requestAnimationFrame(refit));
  contents.observe(table, { childList: true, subtree: true });
  sizes.observe(box);
  sizes.observe(table);
  refit();
  return () => {
    contents.disconnect();
    sizes.disconnect();
  };
}

/**
 * Around a table, so that it never scrolls sideways. What fits depends on the language, the data
 * and the chosen columns, so it is measured: no breakpoint could tell.
 */
export function FittedTable({ sx, ...props }: BoxProps) {
  return <Box {...props} ref={keepFitted} sx={[STYLE, sx ?? {}].flat()} />;
}
