import type { Theme } from '@mui/material';

// On a phone the buttons would cover half of each row, so there they scroll with it.
const WIDE = '@media (min-width: 768px)';

/** For the box in which a table scrolls sideways: keeps the cells of class `row-actions` in view. */
export const PINNED_ACTIONS = {
  overflowX: 'auto',
  '& .row-actions': { width: '1%', whiteSpace: 'nowrap' },
  [WIDE]: {
    containerType: 'scroll-state',
    // What takes the focus comes out from under the buttons.
    scrollPaddingRight: 200,
    '& .row-actions': { position: 'sticky', right: 0 },
    // They are always in view, so their own focus must not scroll the table.
    '& .row-actions :is(button, a)': { scrollMarginRight: -200 },
    '& td.row-actions': { bgcolor: 'background.paper' },
    '& .MuiTableRow-hover:hover td.row-actions': {
      backgroundImage: ({ palette }: Theme) => `linear-gradient(${palette.action.hover} 0 0)`,
    },
    // Shows that more columns lie under them.
    '@container scroll-state(scrollable: right)': {
      '& .row-actions': {
        boxShadow: '-1px 0 0 rgba(128, 136, 150, 0.5), -5px 0 0 rgba(128, 136, 150, 0.12)',
      },
    },
  },
  // A collapsed table paints no shadow on its cells.
  '& table': { borderCollapse: 'separate' },
};
