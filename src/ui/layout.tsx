import { Box, Typography, type BoxProps, type TypographyProps } from '@mui/material';
import type { ReactNode } from 'react';

/** Things side by side, which go on in the next line when there is no room. */
export const Inline = ({ sx, ...props }: BoxProps) => (
  <Box
    {...props}
    sx={[{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }, sx ?? {}].flat()}
  />
);

/** The heading of a page's section. */
export const Heading = (props: TypographyProps) => (
  <Typography variant="h3" component="h2" {...props} />
);

/** A remark in small, grey letters. */
export const Muted = (props: TypographyProps) => (
  <Typography variant="body2" color="textSecondary" {...props} />
);

/** A thin line around a box. */
export const FRAMED = { border: 1, borderColor: 'divider', borderRadius: 1 };

/** A thin line under a box. */
export const UNDERLINED = { borderBottom: 1, borderColor: 'divider' };

/** A thin line above a box. */
export const OVERLINED = { borderTop: 1, borderColor: 'divider' };

/** Cards below each other. No content makes one wider than the page. */
export const STACK = { display: 'grid', gap: 2, gridTemplateColumns: 'minmax(0, 1fr)' };

/** For `gridTemplateColumns`: one column, and from this width on two. */
export const twoColumns = (from: 'sm' | 'md') => ({
  xs: 'minmax(0, 1fr)',
  [from]: 'repeat(2, minmax(0, 1fr))',
});

/** As many cards in a line as fit, each at least this wide. */
export const cardGrid = (width: number, gap = 2) => ({
  display: 'grid',
  gap,
  gridTemplateColumns: `repeat(auto-fill, minmax(min(100%, ${width}px), 1fr))`,
});

/** Among other words, a link must not differ by its colour alone. */
export const LINKS_IN_TEXT = { '& a': { textDecoration: 'underline' } };

/** One line, cut short where there is no room. */
export const ELLIPSIS = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

export const TWO_LINES = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
};

/** What a card says under its controls while it has nothing else to show. */
export const CardMessage = ({ failed, children }: { failed?: boolean; children: ReactNode }) => (
  <Muted
    role={failed ? 'alert' : 'status'}
    color={failed ? 'error' : 'textSecondary'}
    sx={{ px: 2, py: 6, ...OVERLINED, textAlign: 'center' }}
  >
    {children}
  </Muted>
);
