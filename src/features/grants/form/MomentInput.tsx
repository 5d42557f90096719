import { Box, Link } from '@mui/material';
import { useTranslate } from 'react-admin';
import { isBlank } from '../../../../core/values';
import DateInput from '../../../crud/inputs/DateInput';
import type { InputProps } from '../../../crud/inputs/InputProps';
import { utcOf } from '../rows';
import { momentOf, SHORTCUTS, suits } from './shortcuts';

interface Props extends Omit<InputProps, 'field'> {
  edge: 'start' | 'end';
  withShortcuts: boolean;
}

export function MomentInput({ edge, withShortcuts, ...input }: Props) {
  const translate = useTranslate();
  const isUnfinished = input.error && !isBlank(input.value) && !utcOf(input.value);
  return (
    <div>
      <DateInput
        {...input}
        field={{ kind: 'datetime' }}
        error={isUnfinished ? translate('freeSpins.unfinishedDate') : input.error}
      />
      {withShortcuts && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.25, px: 0.25 }}>
          {SHORTCUTS.map((shortcut) => (
            <Link
              key={shortcut}
              component="button"
              type="button"
              variant="caption"
              aria-label={`${translate(`freeSpins.shortcuts.${shortcut}`)}: ${input.label}`}
              disabled={input.disabled || !suits(shortcut, edge)}
              onClick={() => input.onChange(momentOf(shortcut, edge))}
              sx={{
                minHeight: 24,
                '&:disabled': { color: 'text.disabled', pointerEvents: 'none' },
              }}
            >
              {translate(`freeSpins.shortcuts.${shortcut}`)}
            </Link>
          ))}
        </Box>
      )}
    </div>
  );
}
