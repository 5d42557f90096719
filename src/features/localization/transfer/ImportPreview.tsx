import { Alert, Box, Chip, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ImportReport } from '../../../../domain/localization/wire';
import { useTexts } from '../useTexts';

const COUNTS = ['newTerms', 'added', 'changed', 'regrouped', 'unchanged', 'blank'] as const;

/** What cannot be seen is shown: a space as ␣, and any other by its number. */
const revealed = (key: string) =>
  key.replace(/[\s\p{Cf}]/gu, (unseen) =>
    unseen === ' '
      ? '␣'
      : `[U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`,
  );

export function ImportPreview({ report }: { report: ImportReport }) {
  const text = useTexts();
  const { texts, warnings, trimmed, trimmedKeys } = report;
  const total = report.added + report.changed;
  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {COUNTS.filter((name) => report[name] > 0).map((name) => (
          <Chip key={name} label={`${text(`transfer.counts.${name}`)}: ${report[name]}`} />
        ))}
      </Box>
      {warnings > 0 && <Alert severity="warning">{text('transfer.warnings', { warnings })}</Alert>}
      {trimmed > 0 && (
        <Alert severity="warning">
          {text('transfer.trimmed', { trimmed })}
          <Box component="ul" sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere' }}>
            {trimmedKeys.map(({ line, written, key }) => (
              <li key={key}>
                {text('transfer.line')} {line}: {revealed(written)} → {key}
              </li>
            ))}
          </Box>
        </Alert>
      )}
      {total > 0 && (
        <Table sx={{ tableLayout: 'fixed', overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}>
          {total > texts.length && (
            <caption>{text('transfer.first', { shown: texts.length, total })}</caption>
          )}
          <TableHead>
            <TableRow>
              <TableCell sx={{ width: 80 }}>{text('transfer.line')}</TableCell>
              <TableCell>{text('grid.key')}</TableCell>
              <TableCell>{text('transfer.before')}</TableCell>
              <TableCell>{text('transfer.after')}</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {texts.map(({ line, key, before, after, dropped }) => (
              <TableRow key={key}>
                <TableCell>{line}</TableCell>
                <TableCell>{key}</TableCell>
                <TableCell sx={{ color: 'text.secondary' }}>{before}</TableCell>
                <TableCell>
                  {after}
                  {dropped.length > 0 && (
                    <Box sx={{ typography: 'caption', color: 'warning.main' }}>
                      {text('grid.dropped', { placeholders: dropped.join(', ') })}
                    </Box>
                  )}
                </TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
      )}
    </>
  );
}
