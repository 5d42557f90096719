import Run from '@mui/icons-material/PlayArrowOutlined';
import { Button, Tooltip } from '@mui/material';
import { lazy } from 'react';
import { useListContext, useTranslate, type RaRecord } from 'react-admin';
import icons from 'virtual:menu-icons';
import type { Action } from '../../../core/resource';
import { pick, type Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { useOperation } from '../../api/useOperation';
import { IconAction } from '../../ui/IconAction';
import { useEntity } from '../entity';
import { useDialog } from '../useDialog';
import { useLabels } from '../useLabels';

const ActionDialog = lazy(() => import('./ActionDialog'));

function ActionButton({ action, record }: { action: Action; record?: RaRecord }) {
  const translate = useTranslate();
  const { resource } = useEntity();
  const { own } = useLabels();
  const { open } = useDialog();
  const list = useListContext();
  const { name, route, hint, done, change } = action;
  const success = done && own(`actions.${name}.done`, done);
  const { run, busy } = useOperation('runAction', { success, failure: translate('crud.failed') });
  const [label, Icon] = [
    own(`actions.${name}.label`, action.label),
    icons[`${resource.name}/${name}`] ?? Run,
  ];

  function start() {
    // The secret filters are the list's permanent ones.
    const given = { ...(list.filterValues as Values), ...(list.filter as Values) };
    const filter = pick(
      given,
      resource.list.filters.map((each) => each.name),
    );
    const call = {
      route,
      key: record?.[resource.key.name] as unknown,
      body: change && !record ? { filter } : undefined,
    };
    // No idempotency key: a repeat does no harm, and a later click must not get an earlier answer.
    if (action.confirm === false) void run(call, { idempotencyKey: undefined });
    else open(<ActionDialog {...{ action, record, call, label, success }} />);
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
    <Tooltip describeChild title={hint && own(`actions.${name}.hint`, hint)}>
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
  return useEntity()
    .resource.actions.filter(
      ({ bulk = false, specified }) => bulk === !record && (extras || specified),
    )
    .map((action) => <ActionButton key={action.name} action={action} record={record} />);
}
