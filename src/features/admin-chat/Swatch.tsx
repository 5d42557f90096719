import { Box } from '@mui/material';

/** Outlined, so that white shows on white. */
export const Swatch = ({ paint }: { paint?: string }) => (
  <Box
    component="span"
    style={{ backgroundColor: paint }}
    sx={{
      display: 'inline-block',
      width: 12,
      height: 12,
      mr: 0.75,
      verticalAlign: -1,
      borderRadius: '50%',
      border: 1,
      borderColor: 'text.disabled',
    }}
  />
);
