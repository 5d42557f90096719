import { LinearProgress, type SxProps } from '@mui/material';

interface Props {
  label: string;
  /** From 0 to 1, where it is known. */
  share?: number;
  sx?: SxProps;
}

/** For work whose share may become known only once it runs. */
export function ProgressBar({ label, share, sx }: Props) {
  const isKnown = share !== undefined;
  return (
    <LinearProgress
      // A bar that is kept would slide back from full when it first gets a share.
      key={String(isKnown)}
      aria-label={label}
      sx={sx}
      {...(isKnown && { variant: 'determinate', value: share * 100 })}
    />
  );
}
