import { Alert, Box, Button } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { totalsOf } from '../../../../domain/grants/totals';
import type { Status } from '../../../api/calls/grantImports';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { playerOf } from './rows';
import { SENDABLE, type Survey } from './survey';
import { TotalList } from './TotalList';
import type { Importer } from './useImport';
import { useTexts } from './useTexts';

function* termsOf(survey: Survey, statuses: Status[]) {
  for (const { grant } of survey.rowsThatAre(...statuses)) if (grant) yield grant.terms;
}

const PARTS = {
  toGrant: ['checking', ...SENDABLE],
  pending: ['pending'],
  granted: ['granted'],
  repeats: ['repeat'],
} satisfies Record<string, Status[]>;

/** What a part of the file costs, per currency. Nothing, if that part has no rows. */
export function Totals({ survey, part }: { survey: Survey; part: keyof typeof PARTS }) {
  const text = useTexts();
  const totals = useMemo(() => totalsOf(termsOf(survey, PARTS[part])), [survey, part]);
  return <TotalList label={text(`totals.${part}`)} totals={totals} />;
}

const IDS_SHOWN = 20;

interface Props {
  /** Names its texts. */
  name: 'repeats' | 'afterRestore' | 'doubts';
  count: number;
  disabled: boolean;
  onConfirm: () => void;
  children: ReactNode;
}

/** Rows that are granted only once the user has answered a question. */
function HeldRows({ name, count, disabled, onConfirm, children }: Props) {
  const text = useTexts();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Alert
        severity={name === 'repeats' ? 'info' : 'warning'}
        action={
          <Button
            color="inherit"
            disabled={disabled}
            sx={{ whiteSpace: 'nowrap' }}
            onClick={() => setAsking(true)}
          >
            {text(`${name}.offer`)}
          </Button>
        }
      >
        {text(`${name}.notice`, { count })}
      </Alert>
      <ConfirmDialog
        danger
        open={asking}
        title={text(`${name}.question`, { count })}
        confirmLabel={text(`${name}.confirm`)}
        onClose={() => setAsking(false)}
        onConfirm={() => {
          setAsking(false);
          onConfirm();
        }}
      >
        <Box sx={{ mb: 1.5 }}>{text(`${name}.warning`)}</Box>
        {children}
      </ConfirmDialog>
    </>
  );
}

/** The rows that wait for the user's word. */
export function Notices({ importer }: { importer: Importer }) {
  const { kind, survey, isFree } = importer;
  const repeats = survey.rowsThatAre('repeat');
  const doubted = survey.rowsThatAre('rejected').filter(({ verdict }) => verdict.idInDoubt);
  return (
    <>
      {doubted.length > 0 && (
        <HeldRows
          name="doubts"
          count={doubted.length}
          disabled={!isFree}
          onConfirm={() => importer.confirmIds(doubted)}
        >
          {doubted
            .slice(0, IDS_SHOWN)
            .map((row) => playerOf(kind, row))
            .join(', ')}
          {doubted.length > IDS_SHOWN && ', …'}
        </HeldRows>
      )}
      {repeats.length > 0 && (
        <HeldRows
          name={repeats.every(({ verdict }) => verdict.afterRestore) ? 'afterRestore' : 'repeats'}
          count={repeats.length}
          disabled={!isFree}
          onConfirm={importer.sendRepeats}
        >
          <Totals survey={survey} part="repeats" />
        </HeldRows>
      )}
    </>
  );
}
