import Delete from '@mui/icons-material/DeleteOutlined';
import { Box, Button, List, ListItem, ListItemButton, TextField, Typography } from '@mui/material';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from '../../ui/IconAction';
import { ToolPopover, type PanelProps } from './ToolPopover';
import { useSavedFilters } from './useSavedFilters';

const MAX_NAME_LENGTH = 60;

interface Props extends PanelProps {
  /** What the list shows now. */
  search: string;
  hasSecrets?: boolean;
  onApply: (search: string) => void;
}

export default function SavedFiltersPanel({ search, hasSecrets, onApply, ...panel }: Props) {
  const translate = useTranslate();
  const { saved, has, save, remove } = useSavedFilters();
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const name = typed.trim();

  return (
    <ToolPopover {...panel} label={translate('listTools.savedFilters')} side="left">
      {saved.length === 0 ? (
        <Typography variant="body2" color="textSecondary" sx={{ width: 320, p: 1.5 }}>
          {translate('listTools.noneSaved')}
        </Typography>
      ) : (
        <List sx={{ width: 320, p: 0.5, overflowY: 'auto' }}>
          {saved.map((filter) => (
            <ListItem key={filter.name} disablePadding sx={{ gap: 0.5, pr: 0.5 }}>
              <ListItemButton
                selected={filter.search === search}
                sx={{ px: 1, borderRadius: 0.75, overflowWrap: 'anywhere' }}
                onClick={() => {
                  onApply(filter.search);
                  panel.onClose();
                }}
              >
                {filter.name}
              </ListItemButton>
              <IconAction
                label={translate('listTools.removeFilter', { name: filter.name })}
                icon={Delete}
                onClick={() => {
                  input.current?.focus();
                  remove(filter.name);
                }}
              />
            </ListItem>
          ))}
        </List>
      )}
      <Box
        component="form"
        onSubmit={(event) => {
          event.preventDefault();
          save({ name, search });
          panel.onClose();
        }}
        sx={{ width: 320, p: 1.5, borderTop: 1, borderColor: 'divider' }}
      >
        <Box sx={{ display: 'flex', gap: 1 }}>
          <TextField
            fullWidth
            autoComplete="off"
            label={translate('listTools.filterName')}
            value={typed}
            inputRef={input}
            onChange={({ target }) => setTyped(target.value)}
            slotProps={{ htmlInput: { maxLength: MAX_NAME_LENGTH } }}
          />
          <Button type="submit" variant="outlined" disabled={!name} sx={{ flexShrink: 0 }}>
            {translate(has(name) ? 'listTools.replaceFilter' : 'listTools.saveFilter')}
          </Button>
        </Box>
        {hasSecrets && (
          <Typography variant="caption" component="p" color="warning" sx={{ mt: 1 }}>
            {translate('listTools.secretsLeftOut')}
          </Typography>
        )}
      </Box>
    </ToolPopover>
  );
}
