import { Alert, Box, Chip, Tab, Tabs } from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Values } from '../../../../core/values';
import {
  changedFields,
  isWritten,
  OUTCOMES,
  type ImportRow,
  type Outcome,
} from '../../../../domain/currencies/planImport';
import { asPercent, largeMove } from '../../../../domain/currencies/rates';
import { useEntity, useLabels } from '../../../crud/entity';
import { Value } from '../../../crud/list/Value';
import { LineTable } from '../../../crud/preview/ChangePreview';
import { PreviewDialog } from '../../../crud/preview/PreviewDialog';
import { inOwnWords } from '../../../i18n/language';
import { FileChooser } from '../../../ui/FileChooser';
import { Inline } from '../../../ui/layout';
import { useImport, type ImportKind } from './useImport';

/** The values that an entry sets, each beside the one that it replaces; and its note. */
function RowDetails({ row, move }: { row: ImportRow; move?: number }) {
  const { resource } = useEntity();
  const labels = useLabels();
  const { before, updated, note, outcome } = row;
  const after: Values = { ...row.after, updated };
  const fields = [
    ...(isWritten(row) ? changedFields(resource, before, after) : []),
    ...resource.fields.filter(({ name }) => updated && name === 'updated'),
  ];
  return (
    <Inline sx={{ gap: '0 16px', py: 0.5 }}>
      {fields
        .filter((field) => field !== resource.key)
        .map((field) => (
          <span key={field.name}>
            <Box component="span" sx={{ color: 'text.secondary' }}>
              {labels.field(field)}
            </Box>{' '}
            {before && (
              <>
                <Value field={field} value={before[field.name]} /> →{' '}
              </>
            )}
            <Value field={field} value={after[field.name]} />
          </span>
        ))}
      {move && <Chip size="small" color="warning" label={asPercent(move)} />}
      {note && (
        <Box component="span" sx={{ color: outcome === 'rejected' ? 'error.main' : undefined }}>
          {inOwnWords(note)}
        </Box>
      )}
    </Inline>
  );
}

/** In the file's order, but with the large moves first. */
function ordered(rows: ImportRow[]) {
  return rows
    .map((row) => ({ ...row, move: largeMove(row.before?.toEUR, row.after?.toEUR) }))
    .sort((a, b) => Number(!a.move) - Number(!b.move) || (a.line ?? 1e9) - (b.line ?? 1e9));
}

/** One tab for each outcome. The one that most needs a look is open. */
function RowTabs({ rows }: { rows: ReturnType<typeof ordered> }) {
  const translate = useTranslate();
  const text = (name: string) => translate(`currencyImport.${name}`);
  const having = (outcome: Outcome) => rows.filter((row) => row.outcome === outcome);
  const [tab, setTab] = useState(() => OUTCOMES.find((each) => having(each)[0]) ?? 'new');
  return (
    <div>
      <Tabs value={tab} variant="scrollable" onChange={(_, outcome: Outcome) => setTab(outcome)}>
        {OUTCOMES.map((outcome) => (
          <Tab
            key={outcome}
            value={outcome}
            label={`${text(`outcomes.${outcome}`)} (${having(outcome).length})`}
            disabled={having(outcome).length === 0}
          />
        ))}
      </Tabs>
      <LineTable
        key={tab}
        lines={having(tab)}
        columns={[
          { head: translate('preview.line'), width: 80, cell: ({ line }) => line },
          { head: text('code'), width: 112, cell: ({ code }) => <b>{code.slice(0, 40)}</b> },
          { head: text('details'), cell: (row) => <RowDetails row={row} move={row.move} /> },
        ]}
      />
    </div>
  );
}

export default function ImportDialog({ kind, onClose }: { kind: ImportKind; onClose: () => void }) {
  const translate = useTranslate();
  const { resource } = useEntity();
  const { flow, planned, choose, isForeign, canApply, stopped } = useImport(kind, onClose);
  const file = flow.input;
  const rows = useMemo(() => ordered(planned ?? []), [planned]);
  const rejected = rows.filter(({ outcome }) => outcome === 'rejected').length;
  const moves = rows.filter(({ move }) => move).length;

  return (
    <PreviewDialog
      lenient
      flow={flow}
      title={translate('currencyImport.title', { list: inOwnWords(resource.title) })}
      width={file ? 992 : 768}
      section={{
        tiles: [],
        nothing: rejected > 0 ? '' : translate('preview.nothingInFile'),
        warnings: [moves > 0 && translate('currencyImport.largeMoves', { smart_count: moves })],
        view: <RowTabs rows={rows} />,
      }}
      applyLabel={translate('currencyImport.apply')}
      canApply={canApply}
      onClose={onClose}
    >
      <FileChooser
        takesDrops
        label={translate(file ? 'currencyImport.chooseAnother' : 'currencyImport.choose')}
        accept=".xml,.json,.csv,.xlsx"
        hint={translate('currencyImport.formats')}
        file={file}
        disabled={flow.busy}
        untouched={isForeign}
        onChange={choose}
      />
      {stopped && <Alert severity="error">{stopped}</Alert>}
      {isForeign && file && (
        <Alert severity="info">{translate('currencyImport.readByServer')}</Alert>
      )}
      {rejected > 0 && (
        <Alert severity="error">
          {translate('currencyImport.rejected', { smart_count: rejected })}
        </Alert>
      )}
    </PreviewDialog>
  );
}
