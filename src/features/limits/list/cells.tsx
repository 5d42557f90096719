import LinkIcon from '@mui/icons-material/Link';
import { Box, Chip } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import { DEFAULT_TYPE, limitTypeName } from '../../../../domain/limits/limit';
import type { RecordProps } from '../../../crud/entity';
import { optionFor } from '../../../crud/useOptions';
import { useOperators, useTables, useTemplates } from '../options';

/** Such as "Aurora · Gold wheel · EUR · Default". */
export function useLimitName(limit: Values | undefined): string | undefined {
  const [operators, tables] = [useOperators().options, useTables().options];
  if (!limit) return undefined;
  return [
    optionFor(operators, limit.partnerId).label,
    optionFor(tables, limit.tableId).label,
    asText(limit.currency),
    limitTypeName(Number(limit.limitType ?? DEFAULT_TYPE)),
  ].join(' · ');
}

// On a narrow screen the name would push Limit Type out of view.
const TABLE_NAME = {
  ml: 0.5,
  color: 'text.secondary',
  display: { xs: 'none', lg: 'inline' },
};

export function OperatorCell({ record }: RecordProps) {
  const { options, loading } = useOperators();
  return loading ? null : optionFor(options, record.partnerId).label;
}

export function TableCell({ record }: RecordProps) {
  const id = asText(record.tableId);
  const { label } = optionFor(useTables().options, record.tableId);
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
  const { label: name } = optionFor(useTemplates().options, record.templateId);
  const text = translate('limitsList.fromTemplate', { name });
  return <LinkIcon titleAccess={text} sx={{ fontSize: 18, color: 'text.secondary' }} />;
}

export function LimitTypeCell({ record }: RecordProps) {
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

export const LimitName = ({ record }: RecordProps) => useLimitName(record);
