import { Alert, AlertTitle, Box, Card, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import { ApiError } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import { messageOf } from '../../api/messageOf';
import { DialogHost } from '../../crud/useDialog';
import { FileBar, SendButton, useLeaveGuard } from '../grants/import/controls';
import { Preview } from '../grants/import/Preview';
import type { Finish } from '../grants/import/useDelivery';
import { useImport } from '../grants/import/useImport';
import { DeliveryStatus } from '../grants/ledger/DeliveryStatus';
import { Summary } from './Summary';

const COLUMN = { display: 'flex', flexDirection: 'column', gap: 2 };

export default function UploadFreeChipsPage() {
  const [translate, hasLedger] = [useTranslate(), useCan('hasLedger')];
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
  const isBusy = phase === 'sending' || phase === 'delivering';

  return (
    <DialogHost>
      {hasLedger && <DeliveryStatus kind="chips" />}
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
          <Typography variant="body2" sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>
            {translate('freeChips.format')} <code>{translate('freeChips.hint')}</code>
          </Typography>
          <Preview importer={importer} />
        </Card>
      </Box>
      {question}
    </DialogHost>
  );
}
