import LinkIcon from '@mui/icons-material/Link';
import { Box, Chip } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import { DEFAULT_TYPE, limitTypeName } from '../../../domain/limits/limit';
import { catalog } from '../../../resources/catalog';
import type { RecordProps, Slots } from '../../crud/entity';
import { optionFor, useNamedOptions } from '../../crud/useOptions';
import { BulkActions } from './bulk/BulkActions';
import { AMOUNT_CELLS, useExportedAmounts } from './list/amountCells';
import { FilterActions } from './list/FilterActions';
import { LimitFilters } from './list/LimitFilters';
import { PastActions } from './list/past';
import { useLimitName } from './options';

// On a narrow screen the name would push Limit Type out of view.
const TABLE_NAME = {
  ml: 0.5,
  color: 'text.secondary',
  display: { xs: 'none', lg: 'inline' },
};

function OperatorCell({ record }: RecordProps) {
  const { options, isLoading } = useNamedOptions(catalog.get('operators'), record.partnerId, {
    forLimits: true,
  });
  return isLoading ? null : optionFor(options, record.partnerId).label;
}

function TableCell({ record }: RecordProps) {
  const id = asText(record.tableId);
  const { label } = optionFor(
    useNamedOptions(catalog.get('tables'), record.tableId).options,
    record.tableId,
  );
  return (
    <>
      {id}{' '}
      <Box component="span" sx={TABLE_NAME}>
        {label !== id && label}
      </Box>
    </>
  );
}

function TemplateMark({ record }: RecordProps) {
  const translate = useTranslate();
  const { options } = useNamedOptions(catalog.get('limits-templates'), record.templateId);
  const { label: name } = optionFor(options, record.templateId);
  const text = translate('limitsList.fromTemplate', { name });
  return <LinkIcon titleAccess={text} sx={{ fontSize: 18, color: 'text.secondary' }} />;
}

function LimitTypeCell({ record }: RecordProps) {
  const limitType = Number(record.limitType ?? DEFAULT_TYPE);
  const isDefault = limitType === DEFAULT_TYPE;
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
      <Chip
        variant="outlined"
        color={isDefault ? 'primary' : 'success'}
        label={(isDefault && asText(record.limitName)) || limitTypeName(limitType)}
      />
      {Boolean(record.templateId) && <TemplateMark record={record} />}
    </Box>
  );
}

const LimitName = ({ record }: RecordProps) => useLimitName(record);

const Actions = () => (
  <>
    <FilterActions />
    <BulkActions />
  </>
);

export default {
  cells: { partnerId: OperatorCell, tableId: TableCell, limitType: LimitTypeCell, ...AMOUNT_CELLS },
  useExported: useExportedAmounts,
  exportedWith: { limitType: ['limitName', 'templateId', 'settings'] },
  without: ['export', 'import'],
  recordName: LimitName,
  filters: LimitFilters,
  past: { filter: 'asOf', rowActions: PastActions },
  actions: Actions,
  form: lazy(() => import('./editor/LimitDialog')),
} satisfies Slots;
