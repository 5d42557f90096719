import Sync from '@mui/icons-material/SyncOutlined';
import { Button, Tooltip } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { useOperation } from '../../api/useOperation';
import { useEntity, type Slots } from '../../crud/entity';
import { useResourceOptions } from '../../crud/useOptions';
import { OperatorJsonButton } from './OperatorJsonButton';

function SyncAllButton() {
  const translate = useTranslate();
  const { run, busy } = useOperation('syncOperators', { failure: translate('operators.failed') });
  return (
    <Tooltip describeChild title={translate('operators.syncHint')}>
      <span>
        <Button
          variant="outlined"
          startIcon={<Sync />}
          loading={busy}
          loadingPosition="start"
          onClick={() => void run()}
        >
          {translate('operators.syncAll')}
        </Button>
      </span>
    </Tooltip>
  );
}

function usePartnersLoaded() {
  return useResourceOptions(useEntity().catalog.get('partners')).options !== undefined;
}

export default {
  actions: SyncAllButton,
  rowActions: OperatorJsonButton,
  useReady: usePartnersLoaded,
  inputs: {
    lobbyOrderTables: lazy(() => import('./LobbyInput')),
    'settings.maxCoverageMap': lazy(() => import('./CoverageInput')),
  },
} satisfies Slots;
