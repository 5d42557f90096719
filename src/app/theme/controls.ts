import { alpha, darken, type Theme, type ThemeOptions } from '@mui/material/styles';
import type {} from '@mui/x-date-pickers/themeAugmentation';
import type { Colours } from './palette';

/** Buttons, inputs, chips, the pager and tabs. */
export function controls({ palette }: Theme, colours: Colours): ThemeOptions['components'] {
  const { fill, ink, outline } = colours;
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
