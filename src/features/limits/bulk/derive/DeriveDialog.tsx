import { Alert, Box } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { sameValue } from '../../../../../core/values';
import { useDialog } from '../../../../crud/useDialog';
import { useBulkWrite } from '../../preview/useBulkWrite';
import { BulkDialog } from '../BulkDialog';
import { NO_CHOICES, requestOf, targetsOf, type DeriveChoices } from './choices';
import { DeriveFields } from './DeriveFields';
import { MultiplierTable } from './MultiplierTable';
import { DERIVE_PATH, useRoundMultipliers } from './useRoundMultipliers';

export default function DeriveDialog({ initial }: { initial?: Partial<DeriveChoices> }) {
  const translate = useTranslate();
  const title = translate('limitsBulk.derive');
  const [choices, setChoices] = useState({ ...NO_CHOICES, ...initial });
  const change = (part: Partial<DeriveChoices>) => setChoices({ ...choices, ...part });
  const { refusal, ...round } = useRoundMultipliers(targetsOf(choices));
  const { start, progress, preview } = useBulkWrite({
    title: translate('limitsBulk.previewOf', { action: title }),
    onDone: useDialog().close,
  });
  const body = requestOf(choices);

  return (
    <BulkDialog
      title={title}
      width={960}
      dirty={!sameValue(choices, NO_CHOICES)}
      note={translate('limitsBulk.previewFirst')}
      progress={progress}
      preview={preview}
      action={{
        label: translate('limitsDerive.preview'),
        disabled: !body,
        onClick: () => start({ path: DERIVE_PATH, body }),
      }}
    >
      <Box sx={{ color: 'text.secondary' }}>{translate('limitsDerive.intro')}</Box>
      <DeriveFields choices={choices} onChange={change} />
      {refusal && <Alert severity="error">{refusal}</Alert>}
      {choices.toCurrencies.length > 0 && (
        <MultiplierTable
          {...round}
          choices={choices}
          onOverride={(currency, typed) =>
            change({ overrides: { ...choices.overrides, [currency]: typed } })
          }
        />
      )}
    </BulkDialog>
  );
}
