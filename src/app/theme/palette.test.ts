import { getContrastRatio } from '@mui/material';
import { expect, test } from 'vitest';
import { SKIN_ACCENTS } from '../layoutSettings';
import { ACCENTS, INK } from './palette';
import { themeOf } from './theme';

test.each(['light', 'dark'].flatMap((mode) => SKIN_ACCENTS.map((accent) => [mode, accent])))(
  'text in %s %s meets WCAG AA',
  (mode, accent) => {
    const { text, primary, error, background } = themeOf(mode, accent).palette;
    for (const colour of [text.primary, text.secondary, primary.main, error.main]) {
      expect(getContrastRatio(colour, background.default)).toBeGreaterThanOrEqual(4.5);
      expect(getContrastRatio(colour, background.paper)).toBeGreaterThanOrEqual(4.5);
    }
    expect(getContrastRatio(INK, ACCENTS[accent].bright)).toBeGreaterThanOrEqual(4.5);
  },
);
