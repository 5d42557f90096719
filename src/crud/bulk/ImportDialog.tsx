import Download from '@mui/icons-material/DownloadOutlined';
import { Alert, Button } from '@mui/material';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { AT_LINE } from '../../../core/bulk';
import { FaultError } from '../../../core/faults/fault';
import type { SheetFormat } from '../../../core/files/sheetFormat';
import type { Target } from '../../../core/sheets/headings';
import { ApiError } from '../../api/ApiError';
import { messageOf } from '../../api/messageOf';
import { saveSheet } from '../../api/saveSheet';
import { toastError } from '../../api/toast';
import { formOf } from '../../api/wireBody';
import { inOwnWords } from '../../i18n/language';
import { FileChooser } from '../../ui/FileChooser';
import { FormatChoice } from '../../ui/FormatChoice';
import { useCount } from '../../ui/format';
import { WorkDialog } from '../../ui/LargeDialog';
import { Inline, Muted } from '../../ui/layout';
import { useEntity, useLabels } from '../entity';
import { LineTable } from '../preview/ChangePreview';
import { usePreview } from '../preview/usePreview';
import { BulkPreview } from './BulkPreview';
import { ColumnMapping, LEFT_OUT } from './ColumnMapping';
import { matchColumns, synonymsOf, templateHeader } from './importForm';

/** Why the server refused the file: its bad rows, or one cause. */
function Refused({ error }: { error: ApiError }) {
  const [translate, counted] = [useTranslate(), useCount()];
  const lines = Object.entries(error.body.errors ?? {}).filter(([at]) => at.startsWith(AT_LINE));
  if (!lines[0]) return <Alert severity="error">{error.message}</Alert>;
  return (
    <>
      <Alert severity="error">{counted('importer.badRows', lines.length)}</Alert>
      <LineTable
        lines={lines}
        columns={[
          { head: translate('preview.line'), width: 80, cell: ([at]) => at.slice(AT_LINE.length) },
          { head: translate('importer.cause'), cell: ([, cause]) => cause },
        ]}
      />
    </>
  );
}

interface Picked {
  file: File;
  matched?: Map<string, Target | undefined>;
  /** Why it has no header. */
  failure?: string;
}

/** Creates and changes a resource's records from a file. */
export default function ImportDialog({ onClose }: { onClose: () => void }) {
  const [translate, labels] = [useTranslate(), useLabels()];
  const { resource, catalog } = useEntity();
  const speaking = { resource, catalog, labels };
  const [picked, setPicked] = useState<Picked>();
  // It outlives the file, which is often mended and chosen again.
  const [chosen, setChosen] = useState(new Map<string, string>());
  const [refusal, setRefusal] = useState<ApiError>();
  const latest = useRef<File>(undefined);
  const flow = usePreview('importRecords', {
    success: translate('preview.imported'),
    onDone: onClose,
    recover(error) {
      const isAboutFile =
        error instanceof ApiError &&
        [400, 403].includes(error.status) &&
        !error.body.errors?.runAt &&
        !error.body.errors?.revertAt;
      if (isAboutFile) setRefusal(error);
      return isAboutFile;
    },
  });

  async function pick(file?: File) {
    latest.current = file;
    setRefusal(undefined);
    setPicked(undefined);
    if (!file) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (latest.current !== file) return;
    try {
      setPicked({ file, matched: matchColumns(speaking, bytes) });
    } catch (error) {
      setPicked({
        file,
        failure: error instanceof FaultError ? inOwnWords(error.fault) : messageOf(error),
      });
    }
  }

  const columns = [...(picked?.matched ?? [])].map(
    ([heading, target]) => [heading, chosen.get(heading) ?? target?.name] as const,
  );
  function preview() {
    if (!picked) return;
    setRefusal(undefined);
    const map = Object.fromEntries(
      columns.map(([heading, name]) => [heading, name === LEFT_OUT ? null : name]),
    );
    const [words, { file }] = [synonymsOf(speaking, translate), picked];
    const form = formOf({ columns: JSON.stringify(map), words: JSON.stringify(words), file });
    flow.start({ path: resource.wire.path, form });
  }

  const saveTemplate = (format: SheetFormat) =>
    void saveSheet(`${resource.name}-template`, format, templateHeader(speaking), []).catch(
      toastError,
    );
  const name = translate(`pages.${resource.page.slice(1)}`, { _: resource.title });
  const [title, template] = [translate('importer.title', { name }), translate('importer.template')];

  return (
    <>
      <WorkDialog
        title={title}
        width={800}
        covered={flow.plan !== undefined}
        progress={flow.plan ? undefined : flow.progress}
        closeLabel={translate('ui.cancel')}
        onClose={onClose}
        action={{
          label: translate('crud.preview'),
          disabled: !picked?.matched || columns.some(([, target]) => !target),
          onClick: preview,
        }}
      >
        <Muted>{translate('importer.about', { key: labels.field(resource.key) })}</Muted>
        <Inline sx={{ justifyContent: 'space-between', alignItems: 'start' }}>
          <FileChooser
            takesDrops={!flow.plan && !flow.busy}
            file={picked?.file}
            error={picked?.failure}
            onChange={(file) => void pick(file)}
          />
          <FormatChoice label={template} onChoose={saveTemplate}>
            <Button startIcon={<Download />} onClick={() => saveTemplate('csv')}>
              {template}
            </Button>
          </FormatChoice>
        </Inline>
        {refusal && <Refused error={refusal} />}
        {picked?.matched && (
          <ColumnMapping matched={picked.matched} chosen={chosen} onChange={setChosen} />
        )}
      </WorkDialog>
      {flow.plan && (
        <BulkPreview flow={flow} title={title} nothing={translate('preview.nothingInFile')} />
      )}
    </>
  );
}
