import Delete from '@mui/icons-material/DeleteOutlined';
import Edit from '@mui/icons-material/EditOutlined';
import History from '@mui/icons-material/History';
import Duplicate from '@mui/icons-material/LibraryAddOutlined';
import { Box } from '@mui/material';
import { createContext, createElement, use, type ComponentType } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { useCan } from '../../api/authProvider';
import { IconAction } from '../../ui/IconAction';
import { ActionButtons } from '../actions/ActionButtons';
import { hasCreateButton, useEntity, type RecordProps } from '../entity';
import { useDialog } from '../useDialog';

export type HistoryProps = RecordProps & { onClose: () => void };

/** The shell hands in the dialog, since generated views import no feature. */
export const HistoryContext = createContext<ComponentType<HistoryProps> | undefined>(undefined);

/** The dialog of a record's history, if this user may open it. */
export function useHistoryDialog() {
  const dialog = use(HistoryContext);
  return useCan('getAuditEntries', AUDIT_PAGE) ? dialog : undefined;
}

export type RowAction = (action: 'update' | 'duplicate' | 'remove', record: RaRecord) => void;

export function HistoryButton({ record }: RecordProps) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const dialog = useHistoryDialog();
  if (!dialog) return null;
  return (
    <IconAction
      label={translate('crud.history')}
      icon={History}
      onClick={() => open(createElement(dialog, { record, onClose: close }))}
    />
  );
}

function WriteButtons({ record, onAction }: RecordProps & { onAction: RowAction }) {
  const translate = useTranslate();
  const { slots, resource } = useEntity();
  const canDuplicate = hasCreateButton(resource) && !slots.without?.includes('duplicate');
  const isLocked = Boolean(resource.locked(record));
  return (
    <>
      <IconAction
        label={translate('crud.edit')}
        icon={Edit}
        onClick={() => onAction('update', record)}
      />
      {canDuplicate && (
        <IconAction
          label={translate('listTools.duplicate')}
          icon={Duplicate}
          // The copy would be locked too, so a slip in it could never be mended.
          disabled={isLocked}
          onClick={() => onAction('duplicate', record)}
        />
      )}
      <ActionButtons record={record} />
      {slots.rowActions && <slots.rowActions record={record} />}
      {resource.calls.includes('remove') && (
        <IconAction
          label={translate('crud.remove')}
          icon={Delete}
          disabled={isLocked}
          onClick={() => onAction('remove', record)}
          sx={{ '&:hover': { color: 'error.main' } }}
        />
      )}
    </>
  );
}

/** Without `onAction`, the list is read-only. */
export const RowActions = ({ record, onAction }: RecordProps & { onAction?: RowAction }) => (
  <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 0.25 }}>
    <HistoryButton record={record} />
    {onAction && <WriteButtons record={record} onAction={onAction} />}
  </Box>
);
