import { Alert, AlertTitle, Box, Button, Card } from '@mui/material';
import { memo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import { ApiError } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import type { Status } from '../../api/calls/grantImports';
import { messageOf } from '../../api/messageOf';
import { PagerBar, usePaging } from '../../crud/list/Pager';
import { DialogHost } from '../../crud/useDialog';
import { CountTiles } from '../../ui/labelled';
import { Muted } from '../../ui/layout';
import { PlainTable } from '../../ui/PlainTable';
import { ChargedScreen } from '../grants/Charge';
import { FileBar, Preview, SendButton, useLeaveGuard } from '../grants/import/Preview';
import { maskedCells } from '../grants/import/rows';
import { TROUBLE, type Entry } from '../grants/import/survey';
import type { Finish } from '../grants/import/useDelivery';
import { useImport } from '../grants/import/useImport';
import { useCause } from '../grants/import/useTexts';
import { DeliveryStatus } from '../grants/ledger/DeliveryStatus';

const FIGURES: Record<string, (status: Status) => boolean> = {
  total_lines: () => true,
  processed_lines: (status) => status === 'granted' || TROUBLE.includes(status),
  skipped_lines: (status) => status !== 'granted' && !TROUBLE.includes(status),
  successful_uploads: (status) => status === 'granted',
  failed_uploads: (status) => status !== 'unknown' && TROUBLE.includes(status),
  unknown: (status) => status === 'unknown',
};

/** Of the whole file. Where a back end counted the lines that it was sent, its count stands. */
function figuresOf({ survey, sent, answer }: Finish) {
  const lines = new Set(sent.map(({ line }) => line));
  return Object.entries(FIGURES)
    .map(([name, counts]) => {
      const counted = survey.entries.filter(({ status }) => counts(status));
      const theirs = Number(answer.details?.[name] ?? Number.NaN);
      const unsent = counted.filter(({ row }) => !lines.has(row.line));
      return { name, count: Number.isNaN(theirs) ? counted.length : theirs + unsent.length };
    })
    .filter(({ name, count }) => name !== 'unknown' || count > 0);
}

const ALWAYS_SHOWN = 5;
const ERRORS = {
  '& table': { minWidth: 560 },
  '& td': { whiteSpace: 'normal' },
  '& td + td': { overflowWrap: 'anywhere' },
};

/** Text stands for an error that names no line of the file. */
function ErrorTable({ errors }: { errors: (Entry | string)[] }) {
  const [translate, causeOf] = [useTranslate(), useCause()];
  const [opened, setOpened] = useState(false);
  const { shown, isPaged, paging } = usePaging(errors);
  const isShort = errors.length <= ALWAYS_SHOWN;
  const cellsOf = (error: Entry | string) =>
    typeof error === 'string'
      ? ['', error, '']
      : [error.row.line, causeOf(error), maskedCells('chips', error.row).join(';')];
  const columns = ['line', 'error', 'data'].map((name, at) => ({
    head: translate(`freeChips.columns.${name}`),
    cell: (error: Entry | string) => cellsOf(error)[at],
  }));
  return (
    <>
      {!isShort && (
        <Button
          variant="outlined"
          aria-expanded={opened}
          sx={{ alignSelf: 'start' }}
          onClick={() => setOpened(!opened)}
        >
          {translate(opened ? 'freeChips.hideErrors' : 'freeChips.showErrors')}
        </Button>
      )}
      {(isShort || opened) && (
        <div>
          <PlainTable
            label={translate('freeChips.errors')}
            columns={columns}
            rows={shown}
            sx={ERRORS}
          />
          {isPaged && <PagerBar {...paging} />}
        </div>
      )}
    </>
  );
}

const COLOURS: Partial<Record<string, string>> = {
  successful_uploads: 'success',
  failed_uploads: 'error',
  unknown: 'warning',
};

const COLUMN = { display: 'flex', flexDirection: 'column', gap: 2 };
const GRANTING = ['successful_uploads', 'unknown'];
const TITLES = { success: 'success', warning: 'warnings', error: 'error' };

const Summary = memo(({ finish, hadHeader }: { finish: Finish; hadHeader?: boolean }) => {
  const translate = useTranslate();
  const { survey, answer } = finish;
  const errors = [
    ...(answer.strays ?? []),
    ...survey.entries.filter(({ status }) => TROUBLE.includes(status)),
  ];
  const figures = figuresOf(finish);
  const isClean = errors.length === 0;
  const mayHaveGranted = figures.some(({ name, count }) => count > 0 && GRANTING.includes(name));
  const severity = isClean ? 'success' : mayHaveGranted ? 'warning' : 'error';
  return (
    <Card component="section" aria-label={translate('freeChips.summary')} sx={{ ...COLUMN, p: 2 }}>
      <Alert severity={severity}>
        <AlertTitle>{translate(`freeChips.${TITLES[severity]}`)}</AlertTitle>
        {answer.message || (severity === 'error' && translate('freeChips.refused'))}
      </Alert>
      <CountTiles
        tiles={figures.map(({ name, count }) => ({
          label: translate(`freeChips.${name}`),
          count,
          colour: COLOURS[name],
        }))}
      />
      <Muted>{translate(hadHeader ? 'freeChips.hadHeader' : 'freeChips.hadNoHeader')}</Muted>
      {!isClean && <ErrorTable errors={errors} />}
    </Card>
  );
});

function Upload() {
  const translate = useTranslate();
  const [{ finish, failure }, setResult] = useState<{ finish?: Finish; failure?: string }>({});
  const explain = (error: unknown) =>
    error instanceof ApiError
      ? asText(error.body.message ?? error.body.error) || translate('freeChips.noAnswer')
      : messageOf(error) || translate('freeChips.refused');
  const importer = useImport('chips', {
    onFinish: (done) => setResult({ finish: done }),
    onFailure: (error) => setResult({ failure: explain(error) }),
  });
  const { question } = useLeaveGuard(importer);
  const { chosen, delivery } = importer;
  const { phase } = delivery.state;
  const hint = translate('freeChips.hint');
  const isBusy = phase === 'sending' || phase === 'delivering';

  return (
    <>
      <Box sx={COLUMN}>
        {failure && !isBusy && (
          <Alert severity="error">
            <AlertTitle>{translate('freeChips.error')}</AlertTitle>
            {failure}
          </Alert>
        )}
        {finish && !isBusy && <Summary finish={finish} hadHeader={chosen.notes?.hadHeader} />}
        <Card sx={{ ...COLUMN, p: 2 }}>
          <FileBar importer={importer} onChoose={() => setResult({})}>
            <SendButton
              importer={importer}
              label={translate('freeChips.upload')}
              failedLabel={translate('freeChips.uploadFailed')}
            />
          </FileBar>
          <Muted sx={{ overflowWrap: 'anywhere' }}>
            {translate('freeChips.format')}{' '}
            <code>{importer.charge.campaign ? hint.replace('token;', '') : hint}</code>
          </Muted>
          <Preview importer={importer} />
        </Card>
      </Box>
      {question}
    </>
  );
}

export default function UploadFreeChipsPage() {
  const translate = useTranslate();
  const uploads = useCan('create', '/upload-free-chips');
  return (
    <ChargedScreen>
      <DialogHost>
        <DeliveryStatus kind="chips" />
        {uploads ? <Upload /> : <Alert severity="info">{translate('freeChips.viewOnly')}</Alert>}
      </DialogHost>
    </ChargedScreen>
  );
}
