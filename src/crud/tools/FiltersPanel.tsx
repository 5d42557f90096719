import Delete from '@mui/icons-material/DeleteOutlined';
import StopSharing from '@mui/icons-material/GroupRemoveOutlined';
import {
  Box,
  Button,
  List,
  ListItem,
  ListItemButton,
  ListItemText,
  TextField,
  Typography,
} from '@mui/material';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { isAdmin } from '../../../core/access';
import { MAX_FILTER_NAME_LENGTH, type SavedFilter } from '../../../core/preferences';
import { useCurrentUser } from '../../api/currentUser';
import { useOperation } from '../../api/useOperation';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { IconAction } from '../../ui/IconAction';
import { Muted } from '../../ui/layout';
import { ToolPopover, type PanelProps } from './panels';
import { sameName, useListPath, useSavedFilters, type ListedFilter } from './preferences';
import { nameOfRole, ShareButton } from './ShareButton';

const WIDTH = { width: 340, maxWidth: '100%' };

interface Props extends PanelProps {
  /** What the list shows now. */
  search: string;
  hasSecrets?: boolean;
  onApply: (search: string) => void;
}

export default function FiltersPanel({ search, hasSecrets, onApply, ...panel }: Props) {
  const [translate, list, user] = [useTranslate(), useListPath(), useCurrentUser()];
  const text = (key: string, values?: object) => translate(`listTools.${key}`, values);
  const { own, shared, roles, sharing, save, remove } = useSavedFilters();
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const name = typed.trim();
  const replaced = own.find((each) => sameName(each, { name }));

  const onSuccess = () => void sharing.refetch();
  const sharer = useOperation('shareFilter', { success: text('shared'), onSuccess });
  const stopper = useOperation('stopSharingFilter', { success: text('unshared'), onSuccess });
  const shareWith = (role: string, filter: SavedFilter) =>
    void sharer.run({ list, role, name: filter.name, search: filter.search });
  const stopSharing = async ({ share }: ListedFilter) =>
    !share || (await stopper.run(share.id)).done;

  const [doomed, setDoomed] = useState<ListedFilter>();
  function removeOwn(filter: ListedFilter) {
    setDoomed(undefined);
    input.current?.focus();
    void stopSharing(filter).then((isStopped) => isStopped && remove(filter));
  }

  function caption({ share }: ListedFilter) {
    const names = share && { role: nameOfRole(share), owner: share.owner };
    return share && text(share.isOwn ? 'sharedWith' : 'sharedBy', names);
  }

  const ownActions = (filter: ListedFilter) => (
    <>
      <ShareButton
        filter={filter}
        roles={roles}
        onShare={(role) => shareWith(role, filter)}
        onStop={() => void stopSharing(filter)}
      />
      <IconAction
        label={text('removeFilter', { name: filter.name })}
        icon={Delete}
        onClick={() => (filter.share ? setDoomed(filter) : removeOwn(filter))}
      />
    </>
  );
  const adminsAction = (filter: ListedFilter) =>
    isAdmin(user) && (
      <IconAction
        label={`${text('stopSharing')}: ${filter.name}`}
        icon={StopSharing}
        onClick={() => {
          input.current?.focus();
          void stopSharing(filter);
        }}
      />
    );

  const row = (filter: ListedFilter, isOwn: boolean) => (
    <ListItem
      key={isOwn ? `own ${filter.name}` : filter.share?.id}
      disablePadding
      sx={{ gap: 0.5, pr: 0.5 }}
    >
      <ListItemButton
        selected={filter.search === search}
        aria-current={filter.search === search}
        sx={{ px: 1, borderRadius: 0.75, overflowWrap: 'anywhere' }}
        onClick={() => {
          onApply(filter.search);
          panel.onClose();
        }}
      >
        <ListItemText
          primary={filter.name}
          secondary={caption(filter)}
          slotProps={{ secondary: { variant: 'caption', component: 'div' } }}
          sx={{ my: 0 }}
        />
      </ListItemButton>
      {isOwn ? ownActions(filter) : adminsAction(filter)}
    </ListItem>
  );

  return (
    <ToolPopover {...panel} label={text('savedFilters')} side="left">
      {own.length + shared.length === 0 ? (
        <Muted sx={{ ...WIDTH, p: 1.5 }}>{text('noneSaved')}</Muted>
      ) : (
        <List sx={{ ...WIDTH, p: 0.5, overflowY: 'auto' }}>
          {own.map((filter) => row(filter, true))}
          {shared.map((filter) => row(filter, false))}
        </List>
      )}
      {doomed?.share && (
        <ConfirmDialog
          open
          danger
          title={text('removeFilter', { name: doomed.name })}
          confirmLabel={translate('crud.remove')}
          onConfirm={() => removeOwn(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {text('othersLoseIt', { role: nameOfRole(doomed.share) })}
        </ConfirmDialog>
      )}
      {sharing.failure && (
        <Muted role="alert" color="error" sx={{ ...WIDTH, px: 1.5, pb: 1.5 }}>
          {text('sharedNotLoaded', { cause: sharing.failure })}
        </Muted>
      )}
      <Box
        component="form"
        onSubmit={(event) => {
          event.preventDefault();
          // React would hand it on to a search form that has the button.
          event.stopPropagation();
          save({ name, search });
          if (replaced?.share) shareWith(replaced.share.role, { name, search });
          panel.onClose();
        }}
        sx={{ ...WIDTH, p: 1.5, borderTop: 1, borderColor: 'divider' }}
      >
        <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1 }}>
          <TextField
            fullWidth
            autoComplete="off"
            label={text('filterName')}
            helperText={replaced && caption(replaced)}
            value={typed}
            inputRef={input}
            onChange={({ target }) => setTyped(target.value)}
            slotProps={{ htmlInput: { maxLength: MAX_FILTER_NAME_LENGTH } }}
          />
          <Button type="submit" variant="outlined" disabled={!name} sx={{ flexShrink: 0 }}>
            {replaced ? text('replaceFilter') : translate('crud.save')}
          </Button>
        </Box>
        {hasSecrets && (
          <Typography variant="caption" component="p" color="warning" sx={{ mt: 1 }}>
            {text('secretsLeftOut')}
          </Typography>
        )}
      </Box>
    </ToolPopover>
  );
}
