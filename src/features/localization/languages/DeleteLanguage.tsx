import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Box, Button, Popover, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Language } from '../../../../domain/localization/wire';
import { isUnanswered } from '../../../api/ApiError';
import { useMethod, type InputOf } from '../../../api/dataProvider';
import type { Call } from '../../../api/http';
import { useOperation } from '../../../api/useOperation';
import { IconAction } from '../../../ui/IconAction';
import { OptionalReason, useReason } from '../../../ui/Reason';
import { listKey } from '../lists';
import { useTexts } from '../useTexts';

/** A write that is done once the list of languages shows its result. */
export function useLanguageWrite<M extends 'saveRecord' | 'removeLanguage'>(
  method: M,
  onSuccess: () => void,
) {
  const [send, queryClient] = [useMethod(method), useQueryClient()];
  const reload = () => queryClient.invalidateQueries({ queryKey: listKey('getLanguages') });
  return useOperation(
    // No idempotency key: the next try may be another language, and a code is never added twice.
    (input: InputOf<M>, { reason }: Call) =>
      send(input, { reason }).then(reload, (error: unknown) => {
        if (isUnanswered(error)) void reload();
        throw error;
      }),
    { onSuccess },
  );
}

export function DeleteLanguage(props: { language: Language; onDeleted: () => void }) {
  const { language, onDeleted } = props;
  const [text, translate] = [useTexts(), useTranslate()];
  const [anchor, setAnchor] = useState<HTMLElement>();
  const reason = useReason();
  const { run, busy } = useLanguageWrite('removeLanguage', onDeleted);
  const { translated, helpTexts } = language;
  // The server may remove texts only when this popover has warned of them.
  const withTexts = translated + helpTexts > 0;
  const close = () => setAnchor(undefined);
  return (
    <>
      <IconAction
        label={text('list.delete')}
        icon={DeleteOutlined}
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Popover
        open={anchor !== undefined}
        anchorEl={anchor}
        onClose={close}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        slotProps={{
          paper: {
            role: 'alertdialog',
            'aria-label': text('list.confirmDelete'),
            sx: { display: 'grid', gap: 1, width: 290, p: 2 },
          },
        }}
      >
        <Typography sx={{ fontWeight: 600 }}>{text('list.confirmDelete')}</Typography>
        {withTexts && (
          <Typography variant="body2">{text('list.losses', { translated, helpTexts })}</Typography>
        )}
        <div>
          <OptionalReason {...reason} disabled={busy} />
        </div>
        <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 1, mt: 0.5 }}>
          <Button size="small" variant="outlined" onClick={close}>
            {translate('ui.cancel')}
          </Button>
          <Button
            size="small"
            variant="contained"
            color="error"
            loading={busy}
            onClick={() => void run({ ...language, withTexts }, { reason: reason.value })}
          >
            {text('list.delete')}
          </Button>
        </Box>
      </Popover>
    </>
  );
}
