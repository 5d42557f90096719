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
    <Alert severity={severity} tabIndex={-1} data-fault={severity === 'error' || undefined}>
      {[...new Set(texts)].map((text) => (
        <div key={text}>{inOwnWords(text)}</div>
      ))}
    </Alert>
  );
}
