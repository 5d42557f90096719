import { Box, LinearProgress, type SxProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';

interface Props {
  label: string;
  /** From 0 to 1, where it is known. */
  share?: number;
  /** Read out in place of the percentage. */
  valueText?: string;
  sx?: SxProps;
}

/** For work whose share may become known only once it runs. */
export function ProgressBar({ label, share, valueText, sx }: Props) {
  const isKnown = share !== undefined;
  return (
    <LinearProgress
      // A bar that is kept would slide back from full when it first gets a share.
      key={String(isKnown)}
      aria-label={label}
      aria-valuetext={valueText || undefined}
      sx={sx}
      {...(isKnown && { variant: 'determinate', value: share * 100 })}
    />
  );
}

/** Around a table, which keeps its rows and its place while it is read again. */
export function Reloading({ busy, children }: { busy?: boolean; children: ReactNode }) {
  const translate = useTranslate();
  return (
    <Box sx={{ position: 'relative' }} aria-busy={busy}>
      {busy && (
        <ProgressBar
          label={translate('crud.loading')}
          sx={{ position: 'absolute', inset: '0 0 auto', height: 2, zIndex: 3 }}
        />
      )}
      {children}
    </Box>
  );
}
