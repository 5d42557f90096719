import Delete from '@mui/icons-material/DeleteOutlined';
import {
  Box,
  Button,
  Checkbox,
  FormControlLabel,
  List,
  ListItem,
  ListItemButton,
  Popover,
  TextField,
  Typography,
} from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from '../../ui/IconAction';
import { Muted } from '../../ui/layout';
import { useColumnChoice, useSavedFilters, type Choosable } from './preferences';

export interface PanelProps {
  anchor: HTMLElement;
  onClose: () => void;
}

type ToolPopoverProps = PanelProps & { label: string; side: 'left' | 'right'; children: ReactNode };

const ToolPopover = ({ anchor, label, side, children, onClose }: ToolPopoverProps) => (
  <Popover
    open
    anchorEl={anchor}
    anchorOrigin={{ vertical: 'bottom', horizontal: side }}
    transformOrigin={{ vertical: 'top', horizontal: side }}
    onClose={onClose}
    slotProps={{
      paper: {
        role: 'dialog',
        'aria-label': label,
        sx: { display: 'flex', flexDirection: 'column', mt: 0.5, maxHeight: 'min(60dvh, 460px)' },
      },
    }}
  >
    {children}
  </Popover>
);

export type LabelledColumn = Choosable & { label: string };

export function ColumnsPanel({ columns, ...panel }: PanelProps & { columns: LabelledColumn[] }) {
  const translate = useTranslate();
  const { shown, show, reset } = useColumnChoice(columns);
  const optional = columns.filter((column) => column.optional);
  const checkbox = (column: LabelledColumn) => (
    <FormControlLabel
      key={column.name}
      label={column.label}
      sx={{ display: 'flex', m: 0, pr: 1 }}
      control={
        <Checkbox
          size="small"
          sx={{ p: 0.75, mr: 0.5 }}
          checked={shown.includes(column)}
          disabled={shown.length === 1 && shown.includes(column)}
          onChange={(_, wanted) => show(column, wanted)}
        />
      }
    />
  );

  return (
    <ToolPopover {...panel} label={translate('listTools.columns')} side="right">
      <Box sx={{ minWidth: 230, p: 1, overflowY: 'auto' }}>
        {columns.filter((column) => !column.optional).map(checkbox)}
        {optional.length > 0 && (
          <Typography variant="caption" component="p" color="textSecondary" sx={{ px: 1, pt: 1 }}>
            {translate('listTools.moreColumns')}
          </Typography>
        )}
        {optional.map(checkbox)}
      </Box>
      <Box sx={{ p: 0.5, borderTop: 1, borderColor: 'divider' }}>
        <Button fullWidth size="small" color="inherit" onClick={reset}>
          {translate('listTools.resetColumns')}
        </Button>
      </Box>
    </ToolPopover>
  );
}

const MAX_NAME_LENGTH = 60;

interface Props extends PanelProps {
  /** What the list shows now. */
  search: string;
  hasSecrets?: boolean;
  onApply: (search: string) => void;
}

export function FiltersPanel({ search, hasSecrets, onApply, ...panel }: Props) {
  const translate = useTranslate();
  const { saved, has, save, remove } = useSavedFilters();
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const name = typed.trim();

  return (
    <ToolPopover {...panel} label={translate('listTools.savedFilters')} side="left">
      {saved.length === 0 ? (
        <Muted sx={{ width: 320, p: 1.5 }}>{translate('listTools.noneSaved')}</Muted>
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
            {translate(has(name) ? 'listTools.replaceFilter' : 'crud.save')}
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
