import Close from '@mui/icons-material/Close';
import Delete from '@mui/icons-material/DeleteOutlined';
import Edit from '@mui/icons-material/EditOutlined';
import { Box, Button } from '@mui/material';
import { lazy } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { MAX_BULK_RECORDS } from '../../../core/bulk';
import type { Resource } from '../../../core/resource';
import { asList, asText, type Key, type Values } from '../../../core/values';
import { useProvider } from '../../api/dataProvider';
import { formatCount } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { Inline, UNDERLINED } from '../../ui/layout';
import { useCancellable } from '../../ui/useCancellable';
import { useEntity } from '../entity';
import { useListFilters, useRows } from '../list/useRows';
import { ListExport } from '../tools/ListToolbar';
import { useDialog } from '../useDialog';
import type { BulkProps } from './BulkPreview';
import { NONE, TICK_PAGE_ID, useBulkRights, type Selection } from './selection';

const EditDialog = lazy(() => import('./EditDialog'));
const RemoveDialog = lazy(() => import('./RemoveDialog'));

/** The filters that ask for something. The server refuses the others, lest they pass for "all". */
function narrowing({ list, fields }: Resource, values: Values): Values {
  const asks = list.filters.filter(({ name, fields: [field] }) =>
    asList(values[name]).some((value) =>
      value === false ? fields.includes(field) : asText(value).trim(),
    ),
  );
  return Object.fromEntries(asks.map(({ name }) => [name, values[name]]));
}

/** Ticks every key, so that some can be unticked again. Where they are too many, the filter stands for them. */
function SelectAll({ selection, filter }: { selection: Selection; filter: Values }) {
  const translate = useTranslate();
  const { name, key } = useEntity().resource;
  const provider = useProvider();
  const { isFetching } = useListContext();
  const { total } = useRows();
  const { running, start } = useCancellable(async (signal) => {
    const { data } = await provider.getAll(name, { filter, signal, meta: { view: 'select' } });
    if (!signal.aborted) selection.set(new Set(data.map((record) => record[key.name] as Key)));
  });
  if (selection.count >= total) return null;
  const count = formatCount(total);
  const [isFiltered, isTooMany] = [Object.keys(filter).length > 0, total > MAX_BULK_RECORDS];
  if (isTooMany && !isFiltered)
    return (
      <Box sx={{ color: 'text.secondary' }}>{translate('selection.filterFirst', { count })}</Box>
    );
  return (
    <Button
      size="small"
      loading={running}
      // Until the answer comes, the count is that of the search before.
      disabled={isFetching}
      onClick={() => (isTooMany ? selection.set('all') : start())}
    >
      {translate(isFiltered ? 'selection.allMatching' : 'selection.all', { count })}
    </Button>
  );
}

const BAR = {
  columnGap: 1,
  rowGap: 0,
  px: 1,
  py: 0.5,
  typography: 'body2',
  bgcolor: 'action.hover',
};

/** Takes the place of the list's toolbar while rows are ticked, so that the rows do not move. */
export default function SelectionBar({ selection }: { selection: Selection }) {
  const translate = useTranslate();
  const { resource } = useEntity();
  const { open, close } = useDialog();
  const { edits, removes, exports } = useBulkRights();
  const filter = narrowing(resource, useListFilters().declared);
  const { ticked, count } = selection;

  function clear() {
    selection.set(NONE);
    // The button that had the focus goes with the bar, and a dialog hands it back as it closes.
    setTimeout(() => document.getElementById(TICK_PAGE_ID)?.focus());
  }
  const props: BulkProps = {
    count,
    chosen: ticked === 'all' ? { filter } : { keys: [...ticked] },
    onClose: close,
    onDone() {
      close();
      clear();
    },
  };

  return (
    <Inline
      component="section"
      aria-label={translate('selection.title')}
      sx={{ ...BAR, ...UNDERLINED }}
    >
      <IconAction label={translate('selection.clear')} icon={Close} onClick={clear} />
      <Box component="output" sx={{ fontWeight: 600 }}>
        {translate(ticked === 'all' ? 'selection.allSelected' : 'crud.selectedCount', {
          count: formatCount(count),
        })}
      </Box>
      <SelectAll selection={selection} filter={filter} />
      <Inline sx={{ ml: 'auto', gap: 0.25, minHeight: 32 }}>
        {edits && (
          <Button size="small" startIcon={<Edit />} onClick={() => open(<EditDialog {...props} />)}>
            {translate('crud.edit')}
          </Button>
        )}
        {removes && (
          <Button
            size="small"
            color="error"
            startIcon={<Delete />}
            onClick={() => open(<RemoveDialog {...props} />)}
          >
            {translate('crud.remove')}
          </Button>
        )}
        {exports && <ListExport keys={ticked === 'all' ? undefined : ticked} />}
      </Inline>
    </Inline>
  );
}
