import { alpha, type Theme, type ThemeOptions } from '@mui/material/styles';
import { TooltipPopper } from '../../ui/TooltipPopper';
import type { Colours } from './palette';

/** Cards, tables, dialogs and menus. */
export function surfaces(
  { palette, breakpoints }: Theme,
  { tint }: Colours,
): ThemeOptions['components'] {
  const dark = palette.mode === 'dark';
  const border = `1px solid ${palette.divider}`;
  const floating = { border, boxShadow: `0 12px 32px rgba(10, 13, 20, ${dark ? 0.55 : 0.14})` };
  // For a box that takes the focus so that keys can scroll it. Its parent would clip the ring.
  const ringInside = { root: { outlineOffset: -2 } };
  return {
    MuiPaper: {
      styleOverrides: {
        root: {
          backgroundImage: 'none',
          variants: [
            { props: { variant: 'elevation', elevation: 1 }, style: { border, boxShadow: 'none' } },
          ],
        },
      },
    },
    MuiTableContainer: { defaultProps: { tabIndex: 0 }, styleOverrides: ringInside },
    MuiTable: { defaultProps: { size: 'small' } },
    MuiTableCell: {
      styleOverrides: {
        root: { borderBottom: border, fontSize: '0.8125rem', fontVariantNumeric: 'tabular-nums' },
        sizeSmall: { height: 40, padding: '4px 12px', '&:first-of-type': { paddingLeft: 16 } },
        head: {
          backgroundColor: tint,
          color: palette.text.secondary,
          fontSize: '0.75rem',
          fontVariantNumeric: 'normal',
          fontWeight: 600,
          lineHeight: 1.3,
        },
      },
    },
    MuiTableSortLabel: { styleOverrides: { icon: { fontSize: 14 } } },
    MuiDialog: {
      styleOverrides: {
        paper: {
          variants: [
            {
              props: { fullScreen: false },
              style: { ...floating, borderRadius: 12, [breakpoints.down('sm')]: { margin: 12 } },
            },
            {
              props: { fullScreen: false, fullWidth: true },
              style: { [breakpoints.down('sm')]: { width: 'calc(100% - 24px)' } },
            },
          ],
        },
      },
    },
    MuiDialogTitle: { styleOverrides: { root: { padding: '18px 24px 14px' } } },
    MuiDialogContent: { styleOverrides: ringInside },
    MuiDialogActions: { styleOverrides: { root: { padding: '14px 24px' } } },
    MuiPopover: { styleOverrides: { paper: floating } },
    MuiMenu: { styleOverrides: { list: { padding: 4 } } },
    MuiMenuItem: {
      styleOverrides: {
        root: { borderRadius: 6, '&.Mui-focusVisible': { outlineOffset: -2 } },
      },
    },
    MuiTooltip: {
      defaultProps: { enterDelay: 400, slots: { popper: TooltipPopper } },
      styleOverrides: { tooltip: { backgroundColor: '#343b49', fontSize: '0.75rem' } },
    },
    MuiAlert: {
      styleOverrides: {
        root: {
          variants: (['success', 'info', 'warning', 'error'] as const).map((severity) => ({
            props: { severity, variant: 'standard' as const },
            style: { border: `1px solid ${alpha(palette[severity].main, 0.35)}` },
          })),
        },
        action: { alignItems: 'center', paddingTop: 0 },
      },
    },
    MuiAlertTitle: { styleOverrides: { root: { fontWeight: 600, marginBottom: 2 } } },
  };
}
