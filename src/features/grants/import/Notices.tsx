import { Alert, Box, Button } from '@mui/material';
import { useState } from 'react';
import { useCapability } from '../../../api/capabilities';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { Totals } from './Totals';
import type { Importer } from './useImport';
import { useTexts } from './useTexts';

function Repeats({ importer }: { importer: Importer }) {
  const text = useTexts();
  const [asking, setAsking] = useState(false);
  const { survey, isFree } = importer;
  const count = survey.count('repeat');
  return (
    <>
      <Alert
        severity="info"
        action={
          <Button
            color="inherit"
            disabled={!isFree}
            sx={{ whiteSpace: 'nowrap' }}
            onClick={() => setAsking(true)}
          >
            {text('repeats.offer')}
          </Button>
        }
      >
        {text('repeats.notice', { count })}
      </Alert>
      <ConfirmDialog
        danger
        open={asking}
        title={text('repeats.question', { count })}
        confirmLabel={text('repeats.confirm')}
        onClose={() => setAsking(false)}
        onConfirm={() => {
          setAsking(false);
          importer.sendRepeats();
        }}
      >
        <Box sx={{ mb: 1.5 }}>{text('repeats.warning')}</Box>
        <Totals survey={survey} part="repeats" />
      </ConfirmDialog>
    </>
  );
}

/** What is in the file but will not be sent, and what was sent with no clear outcome. */
export function Notices({ importer }: { importer: Importer }) {
  const [text, isBundled] = [useTexts(), useCapability('grants')];
  const { chosen, survey, isInDoubt } = importer;
  const { titleLines = [], unusedColumns = [] } = chosen.notes ?? {};
  const ignored = Object.entries({ titleLines, unusedColumns })
    .filter(([, list]) => list.length > 0)
    .map(([name, list]) => text(name, { count: list.length, list: list.join(', ') }));
  const unknown = isInDoubt ? 0 : survey.count('unknown');
  return (
    <>
      {ignored.length > 0 && <Alert severity="info">{ignored.join(' ')}</Alert>}
      {survey.count('repeat') > 0 && <Repeats importer={importer} />}
      {unknown > 0 && (
        <Alert severity="warning">
          {text('unknown', { count: unknown })} {text(isBundled ? 'settle' : 'lookUp')}
        </Alert>
      )}
    </>
  );
}
