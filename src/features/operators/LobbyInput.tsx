import ContentCopy from '@mui/icons-material/ContentCopyOutlined';
import ContentPaste from '@mui/icons-material/ContentPasteOutlined';
import { Box, Button, Checkbox, FormControlLabel, FormHelperText } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useController } from 'react-hook-form';
import { asList, asText, isObject, type Values } from '../../../core/values';
import { LOBBY_TYPES } from '../../../schemas/engineSettings';
import { stored } from '../../api/observable';
import { toast } from '../../api/toast';
import type { InputProps } from '../../crud/inputs/InputProps';
import { useSetAside } from '../../crud/inputs/jsonKeys';
import { useOptions } from '../../crud/useOptions';
import { inOwnWords } from '../../i18n/language';
import { Inline, twoColumns } from '../../ui/layout';
import { useReadOnly } from '../../ui/readOnly';
import { OrderedList } from './OrderedList';

interface Lobby {
  orderTables: number[];
  orderGroups: string[];
}

const isSetOf = (list: unknown, accepts: (item: unknown) => boolean) =>
  Array.isArray(list) && list.every(accepts) && new Set(list).size === list.length;

const isLobby = (found: unknown): found is Lobby =>
  isObject(found) &&
  isSetOf(found.orderTables, Number.isSafeInteger) &&
  isSetOf(found.orderGroups, (type) => LOBBY_TYPES.some((known) => known === type));

/** What Copy leaves for Paste, in any tab. Anything else found there counts as nothing. */
const lobbyBuffer = stored('lobbyBuffer', (found) => (isLobby(found) ? found : undefined));

const BUTTON = { size: 'small', variant: 'outlined' } as const;
const COLUMNS = twoColumns('sm');

/** A lobby's tables and table types, in order. It stands for the `…Tables` field and its `…Groups` twin. */
export default function LobbyInput({ field, value, onChange, error }: InputProps) {
  const translate = useTranslate();
  const { options: tables, isLoading } = useOptions(field);
  const groups = useController<Values>({ name: field.path.replace(/Tables$/, 'Groups') });
  const own: Lobby = {
    orderTables: asList(value).map(Number),
    orderGroups: asList(groups.field.value).map(asText),
  };
  // Empty lists mean the defaults, but emptying them by hand must not lock the editor.
  const [editing, setEditing] = useState(own.orderTables.length + own.orderGroups.length > 0);
  const defaults: Lobby = {
    orderTables: tables.map((table) => Number(table.value)).sort((a, b) => a - b),
    orderGroups: LOBBY_TYPES,
  };
  const swap = useSetAside<Lobby>(field.path);
  const shown = editing ? own : defaults;
  const readOnly = useReadOnly();
  const isOpen = editing && !readOnly;

  function replace(lobby?: Lobby) {
    setEditing(lobby !== undefined);
    onChange(lobby?.orderTables ?? []);
    groups.field.onChange(lobby?.orderGroups ?? []);
  }
  function switchDefaults(on: boolean) {
    const earlier = swap(on ? own : undefined);
    replace(on ? undefined : (earlier ?? defaults));
  }
  function copy() {
    lobbyBuffer.set(shown);
    toast.success(translate('operators.copied'));
  }
  function paste() {
    const lobby = lobbyBuffer.reload();
    if (!lobby) return;
    replace(lobby);
    toast.success(translate('operators.pasted'));
  }

  return (
    <div>
      <Inline sx={{ mt: -1, mb: 1.5 }}>
        <FormControlLabel
          // Until the tables have loaded, the defaults to start from would be empty.
          disabled={isLoading || readOnly}
          label={translate('operators.useDefaults')}
          control={<Checkbox checked={!editing} onChange={(_, on) => switchDefaults(on)} />}
          sx={{ mr: 'auto' }}
        />
        <Button {...BUTTON} startIcon={<ContentCopy />} disabled={isLoading} onClick={copy}>
          {translate('crud.copy')}
        </Button>
        {!readOnly && (
          <Button {...BUTTON} startIcon={<ContentPaste />} onClick={paste}>
            {translate('operators.paste')}
          </Button>
        )}
      </Inline>
      <Box sx={{ display: 'grid', gridTemplateColumns: COLUMNS, gap: 2.5 }}>
        <OrderedList
          field={field}
          title={translate('operators.tables')}
          addLabel={translate('operators.addTable')}
          whenEmpty={translate('operators.allTables')}
          options={tables}
          values={shown.orderTables}
          onChange={isOpen ? onChange : undefined}
        />
        <OrderedList
          field={field}
          title={translate('operators.types')}
          addLabel={translate('operators.addType')}
          whenEmpty={translate('operators.allTypes')}
          options={LOBBY_TYPES.map((type) => ({ value: type, label: inOwnWords(type) }))}
          values={shown.orderGroups}
          onChange={isOpen ? groups.field.onChange : undefined}
        />
      </Box>
      <FormHelperText error>{error ?? groups.fieldState.error?.message ?? ' '}</FormHelperText>
    </div>
  );
}
