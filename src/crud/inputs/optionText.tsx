import { Box, createFilterOptions } from '@mui/material';
import type { Option } from '../useOptions';

/** Typing matches an option's hint too. */
export const filterOptions = createFilterOptions<Option>({
  trim: true,
  stringify: ({ label, hint = '' }) => `${label} ${hint}`,
});

export const OptionText = ({ label, hint }: Pick<Option, 'label' | 'hint'>) => (
  <>
    {label}
    <Box
      component="span"
      sx={{ ml: 'auto', pl: 2, color: 'text.secondary', fontSize: 12, overflowWrap: 'anywhere' }}
    >
      {hint}
    </Box>
  </>
);
