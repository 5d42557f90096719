import { alpha, darken, type Theme, type ThemeOptions } from '@mui/material/styles';
import type {} from '@mui/x-date-pickers/themeAugmentation';
import { TooltipPopper } from '../../ui/TooltipPopper';
import type { Colours } from './palette';

type Components = ThemeOptions['components'];

/** Cards, tables, dialogs and menus. */
export function surfaces({ palette, breakpoints }: Theme, { tint }: Colours): Components {
  const dark = palette.mode === 'dark';
  const border = `1px solid ${palette.divider}`;
  const floating = { border, boxShadow: `0 12px 32px rgba(10, 13, 20, ${dark ? 0.55 : 0.14})` };
  // For a box that takes the focus so that keys can scroll it. Its parent would clip the ring.
  const ringInside = { root: { outlineOffset: -2 } };
  return {
    MuiPaper: {
      styleOverrides: {
        root: { backgroundImage: 'none' },
        elevation1: { border, boxShadow: 'none' },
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
      styleOverrides: { root: { borderRadius: 6, '&.Mui-focusVisible': { outlineOffset: -2 } } },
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

/** Buttons, inputs, chips, the pager and tabs. */
export function controls(
  { palette, breakpoints }: Theme,
  { fill, ink, outline }: Colours,
): Components {
  const focusRing = { outline: `2px solid ${palette.primary.main}`, outlineOffset: 2 };
  const small = { defaultProps: { size: 'small' } } as const;
  const readable = { '&.Mui-disabled': { color: palette.text.secondary } };
  return {
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
    },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        root: {
          whiteSpace: 'nowrap',
          // For a finger.
          [breakpoints.down('sm')]: { '&&': { minHeight: 40 } },
          variants: [
            { props: { size: 'medium' }, style: { minHeight: 36, paddingInline: 14 } },
            {
              props: { variant: 'contained', color: 'primary' },
              style: {
                '--variant-containedBg': fill,
                '--variant-containedColor': ink,
                '&:hover': { '--variant-containedBg': darken(fill, 0.08) },
              },
            },
            {
              props: { variant: 'outlined', color: 'primary' },
              style: {
                '--variant-outlinedColor': palette.text.primary,
                '--variant-outlinedBorder': alpha(outline, 0.6),
                '&:hover': {
                  '--variant-outlinedBorder': outline,
                  '--variant-outlinedBg': palette.action.hover,
                },
              },
            },
          ],
        },
      },
    },
    MuiIconButton: { styleOverrides: { root: { borderRadius: 8 } } },
    MuiTextField: small,
    MuiFormControl: small,
    MuiAutocomplete: {
      ...small,
      styleOverrides: {
        // Those who may only view must still be able to read them.
        tag: { '&.Mui-disabled': { opacity: 1, '& .MuiChip-deleteIcon': { display: 'none' } } },
        listbox: { '& .Mui-focusVisible': { ...focusRing, outlineOffset: -2, borderRadius: 6 } },
      },
    },
    MuiSelect: small,
    MuiCheckbox: {
      ...small,
      styleOverrides: { root: { borderRadius: 10, '&.Mui-focusVisible': { outlineOffset: -6 } } },
    },
    MuiRadio: small,
    MuiSwitch: {
      styleOverrides: {
        switchBase: {
          // The stock knob is white on white while off.
          '&:not(.Mui-checked, .Mui-disabled)': { color: palette.text.secondary },
          '&.Mui-focusVisible': { outlineOffset: -4 },
        },
      },
    },
    MuiOutlinedInput: {
      ...small,
      styleOverrides: {
        root: {
          backgroundColor: palette.background.paper,
          // A border in the deep amber would pass for an error.
          '&.Mui-focused:not(.Mui-error) .MuiOutlinedInput-notchedOutline': {
            borderColor: palette.text.primary,
          },
        },
        notchedOutline: { borderColor: outline },
        // A value that cannot be changed must still be easy to read.
        input: {
          '&.Mui-disabled': { WebkitTextFillColor: palette.text.secondary },
          '&::placeholder': { color: palette.text.secondary, opacity: 1 },
        },
      },
    },
    MuiPickersOutlinedInput: {
      styleOverrides: {
        root: { '&&.Mui-focused:not(.Mui-error) fieldset': { borderColor: palette.text.primary } },
        notchedOutline: { borderColor: outline },
      },
    },
    // The calendar with the clock beside it is wider than a phone.
    MuiDateTimePicker: {
      defaultProps: { desktopModeMediaQuery: '@media (pointer: fine) and (min-width: 480px)' },
    },
    MuiFormLabel: { styleOverrides: { root: readable } },
    MuiFormHelperText: { styleOverrides: { root: { marginInline: 2, ...readable } } },
    MuiLink: {
      defaultProps: { underline: 'hover' },
      styleOverrides: { root: { borderRadius: 2, '&:focus-visible': focusRing } },
    },
    MuiToggleButton: { ...small, styleOverrides: { root: { color: palette.text.secondary } } },
    MuiChip: { ...small, styleOverrides: { root: { borderRadius: 6, fontWeight: 500 } } },
    MuiPagination: { defaultProps: { shape: 'rounded' } },
    MuiPaginationItem: {
      defaultProps: { shape: 'rounded' },
      styleOverrides: {
        root: {
          fontVariantNumeric: 'tabular-nums',
          '&.Mui-selected, &.Mui-selected:hover, &.Mui-selected.Mui-focusVisible': {
            backgroundColor: alpha(fill, 0.22),
            color: palette.text.primary,
            fontWeight: 600,
          },
        },
      },
    },
    MuiTabs: { styleOverrides: { root: { minHeight: 42 } } },
    MuiTab: {
      styleOverrides: {
        root: {
          minHeight: 42,
          minWidth: 0,
          padding: '8px 14px',
          '&.Mui-focusVisible': { outlineOffset: -4, borderRadius: 8 },
        },
      },
    },
  };
}
