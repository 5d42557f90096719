/** Each accent has a bright tone for fills and dark ground, and a deep one for text on white. */
export const ACCENTS = {
  warning: { bright: '#f5b32f', deep: '#925106' },
  primary: { bright: '#7db1ff', deep: '#1d55c9' },
  success: { bright: '#4fd39a', deep: '#096b48' },
  info: { bright: '#4ccfe6', deep: '#0b657d' },
  danger: { bright: '#ff9199', deep: '#b51d36' },
};

export type Accent = keyof typeof ACCENTS;
export type Mode = 'light' | 'dark';

export const INK = '#171a21';

// index.html paints each `ground` before any script runs.
const NEUTRALS = {
  light: {
    ground: '#f5f6f8',
    paper: '#ffffff',
    tint: '#f9fafb',
    divider: '#e1e4ea',
    outline: '#8d95a3',
    muted: '#565f70',
    text: INK,
  },
  dark: {
    ground: '#101318',
    paper: '#191d25',
    tint: '#1e232c',
    divider: '#2b313d',
    outline: '#667082',
    muted: '#a3abba',
    text: '#e9ebf0',
  },
};

/** The one source of colour, for the MUI theme and for CSS variables of the same names. */
export function coloursOf(mode: Mode, accent: Accent) {
  const tone = (name: Accent) => ACCENTS[name][mode === 'dark' ? 'bright' : 'deep'];
  return {
    ...NEUTRALS[mode],
    ink: INK,
    fill: ACCENTS[accent].bright,
    accent: tone(accent),
    error: tone('danger'),
    warning: tone('warning'),
    success: tone('success'),
    info: tone('primary'),
  };
}

export type Colours = ReturnType<typeof coloursOf>;
