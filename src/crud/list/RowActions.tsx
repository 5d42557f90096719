import Delete from '@mui/icons-material/DeleteOutlined';
import Edit from '@mui/icons-material/EditOutlined';
import History from '@mui/icons-material/History';
import Duplicate from '@mui/icons-material/LibraryAddOutlined';
import Run from '@mui/icons-material/PlayArrowOutlined';
import View from '@mui/icons-material/VisibilityOutlined';
import { Box, Button, Tooltip } from '@mui/material';
import { createContext, createElement, lazy, use, type ComponentType } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import icons from 'virtual:menu-icons';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import type { Action } from '../../../core/resource';
import { useAllows, useCan } from '../../api/authProvider';
import { useOperation } from '../../api/useOperation';
import { IconAction } from '../../ui/IconAction';
import { SelectionContext } from '../bulk/selection';
import { EntityContext, hasCreateButton, useEntity, useLabels, type RecordProps } from '../entity';
import { useDialog } from '../useDialog';
import { useListFilters } from './useRows';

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
  // The page that holds the dialog may lie outside the list's entity.
  const entity = useEntity();
  if (!dialog) return null;
  return (
    <IconAction
      label={translate('crud.history')}
      icon={History}
      onClick={() =>
        open(
          <EntityContext value={entity}>
            {createElement(dialog, { record, onClose: close })}
          </EntityContext>,
        )
      }
    />
  );
}

const ActionDialog = lazy(() => import('../form/ActionDialog'));

function ActionButton({ action, record }: { action: Action; record?: RaRecord }) {
  const translate = useTranslate();
  const { resource } = useEntity();
  const { own } = useLabels();
  const { open, close: onClose } = useDialog();
  const filter = useListFilters().declared;
  const { name, route, done, change } = action;
  const hint = action.hint && own(`actions.${name}.hint`, action.hint);
  const success = done && own(`actions.${name}.done`, done);
  const { run, busy } = useOperation('runAction', { success, failure: translate('crud.failed') });
  const label = own(`actions.${name}.label`, action.label);
  const Icon = icons[`${resource.name}/${name}`] ?? Run;

  function start() {
    const key: unknown = record?.[resource.key.name];
    const call = { route, key, body: change && !record ? { filter } : undefined };
    // No idempotency key: a repeat does no harm, and a later click must not get an earlier answer.
    if (action.confirm === false) void run(call, { idempotencyKey: undefined });
    else open(<ActionDialog {...{ action, record, call, label, hint, success, onClose }} />);
  }

  if (record) {
    const isOff = action.when?.(record) === false || Boolean(change && resource.locked(record));
    return (
      <IconAction
        label={label}
        icon={Icon}
        disabled={isOff}
        loading={busy || undefined}
        onClick={start}
      />
    );
  }
  return (
    <Tooltip describeChild title={hint}>
      <span>
        <Button
          variant="outlined"
          startIcon={<Icon />}
          loading={busy}
          loadingPosition="start"
          onClick={start}
        >
          {label}
        </Button>
      </span>
    </Tooltip>
  );
}

/** The declared actions of a row, or without a record those of the list. */
export function ActionButtons({ record }: { record?: RaRecord }) {
  const extras = useCan('hasExtras');
  const { name, actions } = useEntity().resource;
  if (!useCan('edit', name)) return null;
  return actions
    .filter(({ bulk = false, specified }) => bulk === !record && (extras || specified))
    .map((action) => <ActionButton key={action.name} action={action} record={record} />);
}

function RecordButtons({ record, onAction }: RecordProps & { onAction: RowAction }) {
  const translate = useTranslate();
  const { slots, resource } = useEntity();
  const allows = useAllows();
  const edits = allows('edit', resource.name);
  const canDuplicate =
    allows('create', resource.name) &&
    hasCreateButton(resource) &&
    !slots.without?.includes('duplicate');
  const isLocked = Boolean(resource.locked(record));
  const selection = use(SelectionContext);
  function remove() {
    // Once it is gone, nobody could take its tick off.
    if (selection?.ticked !== 'all') selection?.tick([record], false);
    onAction('remove', record);
  }
  return (
    <>
      <IconAction
        label={translate(edits ? 'crud.edit' : 'crud.view')}
        icon={edits ? Edit : View}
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
      {resource.calls.includes('remove') && allows('remove', resource.name) && (
        <IconAction
          label={translate('crud.remove')}
          icon={Delete}
          disabled={isLocked}
          onClick={remove}
          sx={{ '&:hover': { color: 'error.main' } }}
        />
      )}
    </>
  );
}

/** Without `onAction`, a row opens no dialog but its history. */
export const RowActions = ({ record, onAction }: RecordProps & { onAction?: RowAction }) => (
  <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 0.25 }}>
    <HistoryButton record={record} />
    {onAction && <RecordButtons record={record} onAction={onAction} />}
  </Box>
);
