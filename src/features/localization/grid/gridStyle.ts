import { alpha, type Theme } from '@mui/material';

const TERM_WIDTH = 190;
const ENGLISH_WIDTH = 190;
const ACTIONS_WIDTH = 112;

/** Beyond five languages the grid must scroll, unless some are hidden. */
export const leastWidth = (languages: number) =>
  TERM_WIDTH + ENGLISH_WIDTH + ACTIONS_WIDTH + 125 * (languages - 1);

/** The cells are plain elements styled from here, since a page can hold a thousand of them. */
export const GRID_STYLE = ({ palette, breakpoints }: Theme) => ({
  overflow: 'auto',
  maxHeight: 'max(320px, calc(100dvh - 336px))',
  scrollPaddingTop: 40,
  borderBlock: `1px solid ${palette.divider}`,
  '& .term': { width: TERM_WIDTH },
  // What is being translated stays in view, where there is room beside it.
  [breakpoints.up('md')]: {
    scrollPaddingLeft: TERM_WIDTH + ENGLISH_WIDTH,
    '& .term': { left: 0 },
    '& .term + .english': {
      left: TERM_WIDTH,
      width: ENGLISH_WIDTH,
      boxShadow: `1px 0 ${palette.divider}`,
    },
    '& thead :is(.term, .term + .english)': { zIndex: 3 },
    '& tbody :is(.term, .term + .english)': {
      position: 'sticky',
      zIndex: 1,
      background: palette.background.paper,
    },
  },
  // With more languages than fit, the row's buttons stay in view.
  scrollPaddingRight: ACTIONS_WIDTH,
  '& .row-actions': { position: 'sticky', right: 0, boxShadow: `-1px 0 ${palette.divider}` },
  '& .row-actions button': { scrollMarginRight: -ACTIONS_WIDTH },
  '& th.row-actions': { width: ACTIONS_WIDTH },
  '& tbody th': { overflowWrap: 'anywhere', fontWeight: 500 },
  '& small': { display: 'block', fontSize: '0.75rem', color: palette.text.secondary },
  '& td.row-actions': {
    py: 0,
    pl: 0,
    pr: 1.25,
    textAlign: 'right',
    whiteSpace: 'nowrap',
    background: palette.background.paper,
  },
  '& td.translation': { p: 0.5, borderBottom: `1px solid ${palette.divider}` },
  '& td.translation small': { px: 1, overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' },
  '& small.warning': { color: palette.warning.main, fontWeight: 500 },
  '& small.error': { color: palette.error.main },
  '& p': {
    m: 0,
    px: 1,
    py: 0.75,
    fontSize: '0.8125rem',
    overflowWrap: 'anywhere',
    whiteSpace: 'pre-wrap',
  },
  '& p.missing': { color: palette.text.secondary, fontStyle: 'italic' },
  '& textarea': {
    display: 'block',
    boxSizing: 'border-box',
    width: '100%',
    maxHeight: 200,
    px: 1,
    py: 0.75,
    border: 0,
    borderRadius: '6px',
    font: 'inherit',
    fontSize: '0.8125rem',
    color: 'inherit',
    background: 'none',
    resize: 'none',
    outlineOffset: -2,
    fieldSizing: 'content',
    '&::placeholder': { color: palette.text.secondary, fontStyle: 'italic' },
    '&:placeholder-shown': { background: alpha(palette.warning.main, 0.07) },
    '&:hover': { background: palette.action.hover },
    '&:focus': { outline: `2px solid ${palette.text.primary}`, background: 'none' },
    '&[aria-invalid=true]': { outline: `2px solid ${palette.error.main}` },
    '&[aria-busy=true]': { color: palette.text.secondary },
  },
});
