import { alpha, type Theme } from '@mui/material';
import { ACCENTS } from '../../../app/theme/palette';

const NAME_WIDTH = { xs: 128, sm: 230 };
const HEAD_HEIGHT = 48;

const wash = (colour: string, share: number) =>
  `linear-gradient(${alpha(colour, share)}, ${alpha(colour, share)})`;

/** Each state differs by more than its colour. The legend shares these. */
export const stateStyle = ({ palette }: Theme) => ({
  '& .set': { backgroundImage: wash(palette.success.main, 0.07) },
  '& .suspicious': { backgroundImage: wash(ACCENTS.warning.bright, 0.28), fontWeight: 600 },
  '& .suspicious::after': {
    content: '"!"',
    display: 'inline-block',
    width: 14,
    ml: 0.75,
    borderRadius: '50%',
    bgcolor: 'warning.main',
    color: 'background.paper',
    fontSize: 11,
    fontWeight: 700,
    lineHeight: '14px',
    textAlign: 'center',
    verticalAlign: '1px',
  },
  '& .missing': {
    color: 'text.secondary',
    backgroundImage: `repeating-linear-gradient(135deg, ${alpha(palette.error.main, 0.1)} 0 2px, transparent 2px 7px)`,
  },
});

/** The cells are plain elements styled from here, since there can be five thousand. */
export const gridStyle = ({ palette }: Theme) => ({
  overflow: 'auto',
  maxHeight: 'max(360px, calc(100dvh - 391px))',
  scrollPaddingTop: HEAD_HEIGHT,
  scrollPaddingLeft: NAME_WIDTH,
  borderBlock: `1px solid ${palette.divider}`,
  '& table': {
    borderSpacing: 0,
    fontSize: '0.8125rem',
    fontVariantNumeric: 'tabular-nums',
    whiteSpace: 'nowrap',
    userSelect: 'none',
  },
  '& td, & th': {
    boxSizing: 'border-box',
    px: 1.5,
    py: 0,
    borderRight: `1px solid ${palette.divider}`,
    borderBottom: `1px solid ${palette.divider}`,
    textAlign: 'right',
    cursor: 'pointer',
    '&:hover': { boxShadow: `inset 0 0 0 1px ${palette.text.secondary}` },
    '&:focus-visible': { outline: `2px solid ${palette.text.primary}`, outlineOffset: -2 },
  },
  '& th': { position: 'sticky', zIndex: 1, bgcolor: 'background.paper', fontWeight: 500 },
  '& thead th': { top: 0, zIndex: 2, height: HEAD_HEIGHT, fontWeight: 600 },
  '& th:first-of-type': {
    left: 0,
    minWidth: NAME_WIDTH,
    maxWidth: NAME_WIDTH,
    pl: 2,
    overflow: 'hidden',
    textAlign: 'left',
    textOverflow: 'ellipsis',
  },
  '& thead th:first-of-type': { zIndex: 3 },
  '& small': { display: 'block', fontSize: '0.6875rem', fontWeight: 400, color: 'text.secondary' },
  '& td': { position: 'relative', minWidth: 116, height: 42, pl: 4 },
  '& .tick': { position: 'absolute', inset: '0 auto 0 0', width: 30, color: 'background.paper' },
  '& .tick::before': {
    content: '""',
    position: 'absolute',
    top: 'calc(50% - 7px)',
    left: 9,
    width: 14,
    height: 14,
    boxSizing: 'border-box',
    border: `1px solid ${alpha(palette.text.secondary, 0.5)}`,
    borderRadius: '3px',
    bgcolor: 'background.paper',
    fontSize: 11,
    lineHeight: '12px',
    textAlign: 'center',
  },
  '& td[aria-selected=true]': {
    backgroundImage: wash(palette.info.main, 0.18),
    '& .tick::before': { content: '"✓"', borderColor: 'info.main', bgcolor: 'info.main' },
  },
});
