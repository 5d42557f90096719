import { Box } from '@mui/material';
import { Fragment, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { ImportReport } from '../../../../domain/localization/wire';
import { LineTable, type Plan, type Section } from '../../../crud/preview/ChangePreview';
import { PreviewDialog } from '../../../crud/preview/PreviewDialog';
import { usePreview } from '../../../crud/preview/usePreview';
import { FileChooser } from '../../../ui/FileChooser';
import { Inline, Muted } from '../../../ui/layout';
import { LanguageField } from '../fields';
import { useTexts } from '../useTexts';

const COUNTS = ['newTerms', 'added', 'changed', 'regrouped', 'unchanged', 'blank'] as const;

/** What cannot be seen is shown: a space as ␣, and any other by its number. */
const revealed = (key: string) =>
  key.replace(/[\s\p{Cf}]/gu, (unseen) =>
    unseen === ' '
      ? '␣'
      : `[U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`,
  );

function ChangedTexts({ report: { texts, added, changed } }: { report: ImportReport }) {
  const [text, translate] = [useTexts(), useTranslate()];
  const [shown, total] = [texts.length, added + changed];
  if (total === 0) return null;
  const inFile = ({ after, dropped }: (typeof texts)[number]) => (
    <>
      {after}
      {dropped.length > 0 && (
        <Box sx={{ typography: 'caption', color: 'warning.main' }}>
          {text('grid.dropped', { placeholders: dropped.join(', ') })}
        </Box>
      )}
    </>
  );
  return (
    <>
      <LineTable
        lines={texts}
        columns={[
          { head: translate('preview.line'), width: 80, cell: ({ line }) => line },
          { head: text('grid.key'), cell: ({ key }) => key },
          { head: text('transfer.before'), cell: ({ before }) => before },
          { head: text('transfer.after'), cell: inFile },
        ]}
      />
      {total > shown && <Muted>{text('transfer.first', { shown, total })}</Muted>}
    </>
  );
}

/** What a preview shows of a file of translations. */
export function useImportSection({ report }: Plan & { report?: ImportReport } = {}): Section {
  const [text, translate] = [useTexts(), useTranslate()];
  if (!report) return {};
  const { warnings, trimmed, trimmedKeys } = report;
  return {
    nothing: translate('preview.nothingInFile'),
    tiles: COUNTS.filter((name) => report[name] > 0).map((name) => ({
      label: text(`transfer.counts.${name}`),
      count: report[name],
    })),
    warnings: [
      warnings > 0 && text('transfer.warnings', { warnings }),
      trimmed > 0 && (
        <Fragment key="trimmed">
          {text('transfer.trimmed', { trimmed })}
          <Box component="ul" sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere' }}>
            {trimmedKeys.map(({ line, written, key }) => (
              <li key={key}>
                {translate('preview.line')} {line}: {revealed(written)} → {key}
              </li>
            ))}
          </Box>
        </Fragment>
      ),
    ],
    view: <ChangedTexts report={report} />,
  };
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [text, translate] = [useTexts(), useTranslate()];
  const [choice, setChoice] = useState<{ code: string; file?: File }>({ code: '' });
  const flow = usePreview('importTranslations', {
    inDialog: true,
    success: translate('preview.imported'),
    onDone: onClose,
  });
  const section = useImportSection(flow.plan);

  function choose({ code, file }: typeof choice) {
    setChoice({ code, file });
    if (code && file) flow.start({ code, file });
    else flow.reset();
  }

  return (
    <PreviewDialog
      lenient
      flow={flow}
      title={text('import')}
      width={820}
      section={section}
      applyLabel={text('import')}
      onClose={onClose}
    >
      <Inline sx={{ alignItems: 'flex-start', gap: 1.5 }}>
        <Box sx={{ width: 220 }}>
          <LanguageField code={choice.code} onChange={(code) => choose({ ...choice, code })} />
        </Box>
        <FileChooser
          label={text('transfer.choose')}
          accept=".json,.csv,.xlsx,.tsv,.txt"
          file={choice.file}
          disabled={flow.busy}
          onChange={(file) => choose({ ...choice, file })}
        />
      </Inline>
      <Muted>{text('transfer.formats', { code: choice.code || 'text' })}</Muted>
    </PreviewDialog>
  );
}
