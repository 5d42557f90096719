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
import { useGameTypes, useLimitName } from './options';

// Names give way to the amounts, by going on in a second line.
const WRAPPED = { whiteSpace: 'normal', lineHeight: 1.25 };

function GameTypeCell({ record }: RecordProps) {
  const { options, loading } = useGameTypes();
  return !loading && <Box sx={WRAPPED}>{optionFor(options, record.type).label}</Box>;
}

function OperatorCell({ record }: RecordProps) {
  const { options, isLoading } = useNamedOptions(catalog.get('operators'), record.partnerId, {
    forLimits: true,
  });
  return !isLoading && <Box sx={WRAPPED}>{optionFor(options, record.partnerId).label}</Box>;
}

function TableCell({ record }: RecordProps) {
  const id = asText(record.tableId);
  const { label } = optionFor(
    useNamedOptions(catalog.get('tables'), record.tableId).options,
    record.tableId,
  );
  return (
    <Box sx={WRAPPED}>
      {id}{' '}
      <Box component="span" sx={{ color: 'text.secondary' }}>
        {label !== id && label}
      </Box>
    </Box>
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

export default {
  cells: {
    type: GameTypeCell,
    partnerId: OperatorCell,
    tableId: TableCell,
    limitType: LimitTypeCell,
    ...AMOUNT_CELLS,
  },
  useExported: useExportedAmounts,
  exportedWith: { limitType: ['limitName', 'templateId', 'settings'] },
  without: ['export', 'import'],
  recordName: LimitName,
  filters: LimitFilters,
  past: { filter: 'asOf', rowActions: PastActions },
  actions: BulkActions,
  onMatches: FilterActions,
  form: lazy(() => import('./editor/LimitDialog')),
} satisfies Slots;
