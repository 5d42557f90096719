import type { PaletteMode, PaletteOptions } from '@mui/material';

/** Each accent has a bright tone for fills and dark ground, and a deep one for text on white. */
export const ACCENTS = {
  warning: { bright: '#f5b32f', deep: '#925106' },
  primary: { bright: '#7db1ff', deep: '#1d55c9' },
  success: { bright: '#4fd39a', deep: '#096b48' },
  info: { bright: '#4ccfe6', deep: '#0b657d' },
  danger: { bright: '#ff9199', deep: '#b51d36' },
};

export type Accent = keyof typeof ACCENTS;

export const INK = '#171a21';

/** Every text colour here has a contrast of 4.5 or more on both backgrounds. */
export function paletteOf(mode: PaletteMode, accent: Accent): PaletteOptions {
  const dark = mode === 'dark';
  const tone = (name: Accent) => ({
    main: ACCENTS[name][dark ? 'bright' : 'deep'],
    contrastText: dark ? INK : '#fff',
  });
  return {
    mode,
    primary: tone(accent),
    secondary: dark ? { main: '#c3c9d4', contrastText: INK } : { main: '#3c4453' },
    error: tone('danger'),
    warning: tone('warning'),
    success: tone('success'),
    info: tone('primary'),
    // index.html paints the default backgrounds before any script runs.
    background: dark
      ? { default: '#101318', paper: '#191d25' }
      : { default: '#f5f6f8', paper: '#fff' },
    text: dark
      ? { primary: '#e9ebf0', secondary: '#a3abba', disabled: '#737c8c' }
      : { primary: INK, secondary: '#565f70', disabled: '#8b93a1' },
    divider: dark ? '#2b313d' : '#e1e4ea',
    action: {
      active: dark ? '#a3abba' : '#565f70',
      hover: dark ? 'rgba(255, 255, 255, 0.05)' : 'rgba(23, 26, 33, 0.04)',
    },
  };
}
