import Undo from '@mui/icons-material/Undo';
import { Alert, Box, Button, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { AuditEntry } from '../../../../core/audit/wire';
import { useDialog } from '../../../crud/useDialog';
import { inOwnWords } from '../../../i18n/language';
import { useCount } from '../../../ui/useCount';
import { Diff } from '../records/Diff';
import { isUnconfirmed } from '../records/item';
import { UndoDialog } from '../undo/UndoDialog';
import { EntryRecords } from './EntryRecords';

export function EntryDetails({ entry }: { entry: AuditEntry }) {
  const translate = useTranslate();
  const counted = useCount();
  const { open, close } = useDialog();
  const { id, before, after, itemCount, final } = entry;
  const [showsAll, setShowsAll] = useState(!before && !after && itemCount > 0);

  return (
    <Box
      component="section"
      aria-label={translate('audit.details', { id })}
      sx={{ display: 'flex', flexDirection: 'column', gap: 1.5 }}
    >
      {isUnconfirmed(entry) && <Alert severity="error">{translate('audit.unconfirmedHint')}</Alert>}
      {!final && (
        <Button
          variant="outlined"
          startIcon={<Undo />}
          sx={{ alignSelf: 'flex-start' }}
          onClick={() => open(<UndoDialog entry={entry} onClose={close} />)}
        >
          {translate('audit.undo.action')}
        </Button>
      )}
      {showsAll ? <EntryRecords id={id} /> : <Diff item={entry} />}
      {!showsAll && itemCount > 1 && (
        <Button sx={{ alignSelf: 'flex-start' }} onClick={() => setShowsAll(true)}>
          {counted('audit.showRecords', itemCount)}
        </Button>
      )}
      {final && (
        <Typography variant="body2" color="textSecondary">
          {inOwnWords(final)}.
        </Typography>
      )}
    </Box>
  );
}
