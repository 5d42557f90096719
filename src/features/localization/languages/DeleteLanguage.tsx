import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Box, Button, Popover, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Language } from '../../../../domain/localization/wire';
import { writeHeaders } from '../../../api/dataProvider';
import { isUnanswered, request, type RequestOptions } from '../../../api/http';
import { useWrite } from '../../../crud/useWrite';
import { IconAction } from '../../../ui/IconAction';
import { OptionalReason } from '../../../ui/OptionalReason';
import { useReason } from '../../../ui/useReason';
import { itemsKey, LANGUAGES_PATH } from '../lists';
import { useTexts } from '../useTexts';

/** Writes to a language, or without one to the list. It is done once the list shows the result. */
export function useLanguageWrite(language: Language | undefined, onDone: () => void) {
  const queryClient = useQueryClient();
  const { run, busy } = useWrite(onDone);
  const reload = () => queryClient.invalidateQueries({ queryKey: itemsKey(LANGUAGES_PATH) });
  // No idempotency key: the next try may be another language, and a code is never added twice.
  const send = (options: RequestOptions, reason?: string) =>
    run(() =>
      request(language ? `${LANGUAGES_PATH}/${language.id}` : LANGUAGES_PATH, {
        ...options,
        headers: writeHeaders({ previousData: language && { ...language }, meta: { reason } }),
      }).then(reload, (error: unknown) => {
        if (isUnanswered(error)) void reload();
        throw error;
      }),
    );
  return { send, busy };
}

interface Props {
  language: Language;
  onDeleted: () => void;
}

export function DeleteLanguage({ language, onDeleted }: Props) {
  const [text, translate] = [useTexts(), useTranslate()];
  const [anchor, setAnchor] = useState<HTMLElement>();
  const reason = useReason();
  const { send, busy } = useLanguageWrite(language, onDeleted);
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
            onClick={() => void send({ method: 'DELETE', query: { withTexts } }, reason.value)}
          >
            {text('list.delete')}
          </Button>
        </Box>
      </Popover>
    </>
  );
}
