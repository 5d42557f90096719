import { Alert } from '@mui/material';
import { inOwnWords } from '../../../../i18n/language';

interface Props {
  severity: 'error' | 'warning';
  texts: string[];
}

/** Problems or warnings that have no input to stand under. */
export function Findings({ severity, texts }: Props) {
  if (texts.length === 0) return null;
  return (
    <Alert
      severity={severity}
      tabIndex={0}
      data-fault={severity === 'error' || undefined}
      // One wrong table max faults every bet, and must not push the editor out of sight.
      sx={{
        maxHeight: 160,
        overflowY: 'auto',
        flexShrink: 0,
        '& .MuiAlert-message': { height: 'fit-content' },
      }}
    >
      {[...new Set(texts)].map((text) => (
        <div key={text}>{inOwnWords(text)}</div>
      ))}
    </Alert>
  );
}
