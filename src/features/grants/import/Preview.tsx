import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { SheetFormat } from '../../../../core/files/sheetFormat';
import { FILE_COLUMNS } from '../../../../domain/grants/columns';
import { useCan } from '../../../api/authProvider';
import type { Status } from '../../../api/calls/grantImports';
import { saveSheet } from '../../../api/saveSheet';
import { OptionalTimes } from '../../../crud/later/OptionalTimes';
import { ChangePreview } from '../../../crud/preview/ChangePreview';
import { inOwnWords } from '../../../i18n/language';
import { FileChooser } from '../../../ui/FileChooser';
import { formatCount } from '../../../ui/format';
import { Inline } from '../../../ui/layout';
import { ProgressBar } from '../../../ui/ProgressBar';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { ChargeSelect } from '../ChargeSelect';
import { useCanCharge } from '../Charge';
import { BudgetNotes } from './BudgetNotes';
import { RowGrid } from './grid/RowGrid';
import { Notices, Totals } from './Notices';
import { maskedCells } from './rows';
import { DownloadButton, TemplateLink } from './TemplateLink';
import type { Importer } from './useImport';
import { useCause, useTexts } from './useTexts';

const Bar = ({ label, share }: { label: string; share?: number }) => (
  <div>
    <Typography component="output" variant="body2" sx={{ display: 'block', mb: 0.75 }}>
      {label}
    </Typography>
    <ProgressBar label={label} share={share} />
  </div>
);

/** What the import is busy with or waits for. */
function Progress({ importer }: { importer: Importer }) {
  const text = useTexts();
  const { chosen, survey, check, delivery } = importer;
  const { state, pollFailure } = delivery;
  const retry = (onClick: () => void) => (
    <Button color="inherit" sx={{ whiteSpace: 'nowrap' }} onClick={onClick}>
      {text('retry')}
    </Button>
  );

  if (chosen.isReading) return <Bar label={text('reading')} />;
  if (state.phase === 'sending') return <Bar label={text('sending')} />;
  if (state.phase === 'lost') {
    return (
      <Alert severity="warning" action={retry(delivery.retry)}>
        {text('lost', { cause: state.cause })}
      </Alert>
    );
  }
  if (state.phase === 'delivering' && state.answer.progress) {
    const { counts, waiting, waitingFault } = state.answer.progress;
    const done = counts.delivered + counts.refused + counts.unknown;
    const count = done + counts.pending;
    return (
      <>
        <Bar label={text('delivering', { done: formatCount(done), count })} share={done / count} />
        {waiting && (
          <Alert severity="warning">
            {text('waiting', { cause: inOwnWords(waiting, waitingFault) })}
          </Alert>
        )}
        {pollFailure && <Alert severity="warning">{text('noNews', { cause: pollFailure })}</Alert>}
      </>
    );
  }
  if (check.failure) {
    return (
      <Alert severity={check.canceled ? 'info' : 'error'} action={retry(check.again)}>
        {text('unchecked', { cause: check.failure })}
      </Alert>
    );
  }
  // For one corrected row, a bar would only make the grid jump.
  const count = survey.count('checking');
  return count > 1 && <Bar label={text('checking', { count })} />;
}

/** Saves every line of the file with its outcome so far. */
function ResultsButton({ importer: { kind, survey, chosen } }: { importer: Importer }) {
  const [text, causeOf] = [useTexts(), useCause()];
  function save(format: SheetFormat) {
    const labels: Partial<Record<Status, string>> = {};
    return saveSheet(
      `${chosen.file?.name.replace(/\.\w+$/, '')}-results`,
      format,
      ['line', 'outcome', 'cause', ...FILE_COLUMNS[kind].map(({ name }) => name)],
      survey.entries.map((entry) => [
        entry.row.line,
        (labels[entry.status] ??= text(`statuses.${entry.status}`)),
        causeOf(entry),
        ...maskedCells(kind, entry.row),
      ]),
    );
  }
  return <DownloadButton label={text('results')} save={save} />;
}

/** The chosen file's rows with all that is known of them, before and after they are sent. */
export function Preview({ importer }: { importer: Importer }) {
  const [text, hasLedger] = [useTexts(), useCan('hasLedger')];
  const { chosen, survey, check, isFree, isInDoubt } = importer;
  if (survey.entries.length === 0) return <Progress importer={importer} />;
  const actions = (
    <>
      {hasLedger && survey.count('rejected') > 0 && (
        <Button disabled={!isFree} onClick={check.again}>
          {text('checkAgain')}
        </Button>
      )}
      <ResultsButton importer={importer} />
    </>
  );
  const { titleLines = [], unusedColumns = [] } = chosen.notes ?? {};
  const ignored = Object.entries({ titleLines, unusedColumns })
    .filter(([, list]) => list.length > 0)
    .map(([name, list]) => text(name, { count: list.length, list: list.join(', ') }));
  const remarks = ignored.length > 0 ? [ignored.join(' ')] : [];
  const count = isInDoubt ? 0 : survey.count('unknown');
  const warnings = [
    count > 0 && `${text('unknown', { count })} ${text(hasLedger ? 'settle' : 'lookUp')}`,
  ];
  const view = (
    <>
      <Notices importer={importer} />
      {importer.charge.campaign && <BudgetNotes importer={importer} />}
      <Inline sx={{ alignItems: 'stretch', columnGap: 3, flex: 'none', minHeight: 28 }}>
        <Totals survey={survey} part="granted" />
        <Totals survey={survey} part="pending" />
        <Totals survey={survey} part="toGrant" />
      </Inline>
      <RowGrid importer={importer} actions={actions} />
    </>
  );
  // Rows are checked a part at a time and corrected in place, so no one plan stands for the file.
  return (
    <>
      <Progress importer={importer} />
      <ChangePreview plan={{}} section={{ nothing: '', remarks, warnings, view }} />
      {importer.canSend && (
        <div>
          <OptionalTimes later={importer.delivery.later} />
        </div>
      )}
    </>
  );
}

interface FileBarProps {
  importer: Importer;
  onChoose?: () => void;
  /** Buttons at its end. */
  children?: ReactNode;
}

export function FileBar({ importer, onChoose, children }: FileBarProps) {
  const { kind, chosen, isInDoubt, charge } = importer;
  return (
    <Inline sx={{ alignItems: 'flex-start' }}>
      {useCanCharge() && (
        <Box sx={{ flex: chosen.notes ? '0 1 340px' : '1 1 100%' }}>
          <ChargeSelect
            kind={kind}
            value={charge.campaign}
            disabled={!importer.canCharge}
            onChange={(id) => importer.chargeTo(id)}
          />
        </Box>
      )}
      <Box sx={{ mr: 'auto' }}>
        <FileChooser
          file={chosen.file}
          error={chosen.failure}
          disabled={isInDoubt}
          onChange={(file) => {
            onChoose?.();
            importer.choose(file);
          }}
        />
      </Box>
      <TemplateLink kind={kind} isCharged={charge.campaign !== undefined} />
      {children}
    </Inline>
  );
}

interface SendButtonProps {
  importer: Importer;
  label: string;
  /** Once a send has left rows over. */
  failedLabel: string;
}

export function SendButton({ importer, label, failedLabel }: SendButtonProps) {
  const { later } = importer.delivery;
  return (
    <Button
      variant="contained"
      disabled={!importer.canSend || !later.isValid}
      loading={importer.isSending}
      // Leaving a cell changes its row's height, which would move this button from under the pointer.
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => {
        currentTarget.focus();
        importer.send();
      }}
    >
      {later.label ?? (importer.isResend ? failedLabel : label)}
    </Button>
  );
}

/** Asks before corrections are lost, or the outcome of a send that is still in doubt. */
export function useLeaveGuard({ hasWork, isInDoubt }: Importer, onClose: () => void = () => {}) {
  const text = useTexts();
  const texts = isInDoubt ? { title: text('leaveQuestion'), confirm: text('leave') } : {};
  return useDiscardGuard(hasWork, onClose, texts);
}
