import Undo from '@mui/icons-material/Undo';
import { Alert, Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { AuditEntry } from '../../../core/audit/wire';
import { formatTime } from '../../../core/fields/date/kind';
import { useRead } from '../../api/useRead';
import { PagerBar, usePages } from '../../crud/list/Pager';
import { totalOf } from '../../crud/preview/ChangePreview';
import { Diff, ItemList } from '../../crud/preview/ItemList';
import { useNames } from '../../crud/preview/useNames';
import { isUnconfirmed } from '../../crud/preview/lines';
import { PreviewDialog } from '../../crud/preview/PreviewDialog';
import { usePreview } from '../../crud/preview/usePreview';
import { useDialog } from '../../crud/useDialog';
import { inOwnWords } from '../../i18n/language';
import { useCount } from '../../ui/format';
import { Muted } from '../../ui/layout';
import { useLimitsSection } from '../limits/preview/useBulkWrite';

/** The page before stays on screen while the next is read. */
export const PAGED = { withLists: true, placeholderData: keepPreviousData, gcTime: 0 };

/** All the records of an entry, a page at a time. */
function EntryRecords({ id }: { id: number }) {
  const translate = useTranslate();
  const paging = usePages(10);
  const { page, perPage } = paging;
  const { data, error, isFetching } = useRead('getAuditItems', { id, page, perPage }, PAGED);
  if (error) return <Alert severity="error">{error.message}</Alert>;
  if (!data) return <LinearProgress aria-label={translate('crud.loading')} />;
  return (
    <Box aria-busy={isFetching}>
      <ItemList items={data.items} />
      {data.total > paging.pageSize && (
        <Box sx={{ mx: -2 }}>
          <PagerBar {...paging} total={data.total} />
        </Box>
      )}
    </Box>
  );
}

function UndoDialog({ entry, onClose }: { entry: AuditEntry; onClose: () => void }) {
  const translate = useTranslate();
  const [names, counted] = [useNames(), useCount()];
  const { id, actor, key, itemCount } = entry;
  const flow = usePreview('undoEntry', {
    inDialog: true,
    first: id,
    success: translate('audit.undo.done'),
    onDone: onClose,
  });
  const about = { actor, action: names.action(entry.action), at: formatTime(entry.at) };
  const { section, limits } = useLimitsSection(flow.plan);
  return (
    <PreviewDialog
      lenient
      flow={flow}
      title={translate('audit.undo.title', { id })}
      width={860}
      section={{
        warnings: [
          key !== null && itemCount > 1 && counted('audit.undo.whole', itemCount),
          ...(section.warnings ?? []),
        ],
        view: section.view,
        covers: limits && { resource: 'limits', count: totalOf(limits) },
      }}
      applyLabel={translate('audit.undo.action')}
      note={translate('audit.undo.unsaved')}
      onClose={onClose}
    >
      <Typography variant="body2">{translate('audit.undo.about', about)}</Typography>
    </PreviewDialog>
  );
}

export function EntryDetails({ entry }: { entry: AuditEntry }) {
  const translate = useTranslate();
  const counted = useCount();
  const { open, close } = useDialog();
  const { id, before, after, itemCount, final, via } = entry;
  const [showsAll, setShowsAll] = useState(!before && !after && itemCount > 0);

  return (
    <Stack component="section" aria-label={translate('audit.details', { id })} sx={{ gap: 1.5 }}>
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
      {via && <Muted>{translate(`audit.via.${via}`)}</Muted>}
      {final && <Muted>{inOwnWords(final, entry.finalFault)}.</Muted>}
    </Stack>
  );
}
