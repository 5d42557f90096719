import Delete from '@mui/icons-material/DeleteOutlined';
import Edit from '@mui/icons-material/EditOutlined';
import { Box } from '@mui/material';
import { useTranslate, type RaRecord } from 'react-admin';
import type { Verb } from '../../../core/declaration';
import { IconAction } from '../../ui/IconAction';
import { useEntity, type RecordProps } from '../entity';

export type RowAction = (verb: Verb, record: RaRecord) => void;

export function RowActions({ record, onAction }: RecordProps & { onAction: RowAction }) {
  const translate = useTranslate();
  const { slots, resource } = useEntity();
  return (
    <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 0.25 }}>
      <IconAction
        label={translate('crud.edit')}
        icon={Edit}
        onClick={() => onAction('update', record)}
      />
      {slots.rowActions && <slots.rowActions record={record} />}
      {resource.calls.includes('remove') && (
        <IconAction
          label={translate('crud.remove')}
          icon={Delete}
          disabled={Boolean(resource.locked(record))}
          onClick={() => onAction('remove', record)}
          sx={{ '&:hover': { color: 'error.main' } }}
        />
      )}
    </Box>
  );
}
