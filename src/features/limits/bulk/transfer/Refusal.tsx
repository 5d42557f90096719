import { Alert, AlertTitle, Box } from '@mui/material';
import { memo } from 'react';
import { useTranslate } from 'react-admin';
import { asText } from '../../../../../core/values';
import type { ApiError } from '../../../../api/http';
import { inOwnWords } from '../../../../i18n/language';
import { useCount } from '../../../../ui/useCount';

const LINES_IN_BLOCK = 100;
/** More than anyone reads, and few enough not to hold up the page. */
const LINES_TRANSLATED = 2000;

/** One element for each of 200,000 rows would freeze the page, so they come as blocks of text. */
const blocksOf = (lines: string[]) =>
  Array.from({ length: Math.ceil(lines.length / LINES_IN_BLOCK) }, (_, index) =>
    lines.slice(index * LINES_IN_BLOCK, (index + 1) * LINES_IN_BLOCK).join('\n'),
  );

/** Why a file was refused, with every invalid row. */
export const Refusal = memo(function Refusal({ error }: { error: ApiError }) {
  const translate = useTranslate();
  const counted = useCount();
  const lines = Object.entries(error.body.errors ?? {})
    .filter(([place]) => place.startsWith('line '))
    .map(([place, cause], index) =>
      [place, asText(cause)]
        .map((part) => (index < LINES_TRANSLATED ? inOwnWords(part) : part))
        .join(': '),
    );
  if (lines.length === 0) {
    // Without an answer, nobody knows whether the file went in.
    const isRefused = error.status >= 400 && error.status < 500;
    return (
      <Alert severity="error">
        {isRefused && <AlertTitle>{translate('limitsTransfer.refused')}</AlertTitle>}
        {error.message}
      </Alert>
    );
  }
  return (
    <>
      <Alert severity="error">{counted('limitsTransfer.refusedRows', lines.length)}</Alert>
      <Box
        component="section"
        aria-label={translate('limitsTransfer.invalidRows')}
        tabIndex={0}
        sx={{
          maxHeight: 200,
          overflowY: 'auto',
          px: 1.5,
          py: 1,
          border: 1,
          borderColor: 'divider',
          borderRadius: 1,
          typography: 'body2',
          lineHeight: '22px',
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
          '& > div + div': {
            contentVisibility: 'auto',
            containIntrinsicHeight: `auto ${LINES_IN_BLOCK * 22}px`,
          },
        }}
      >
        {blocksOf(lines).map((block, index) => (
          <div key={index}>{block}</div>
        ))}
      </Box>
    </>
  );
});
