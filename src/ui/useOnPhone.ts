import { useMediaQuery } from '@mui/material';

export const useOnPhone = () =>
  useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
