import Close from '@mui/icons-material/Close';
import CloudUpload from '@mui/icons-material/CloudUploadOutlined';
import {
  Autocomplete,
  Box,
  Button,
  List,
  ListItem,
  ListItemText,
  TextField,
  Typography,
} from '@mui/material';
import { useRef } from 'react';
import { useTranslate } from 'react-admin';
import type { Said } from '../../../core/faults/fault';
import { MAX_UPLOAD_BYTES } from '../../../core/wire';
import type { Folder } from '../../../domain/published/folders';
import { FORMATS } from '../../../domain/published/names';
import { useCan } from '../../api/authProvider';
import { inOwnWords } from '../../i18n/language';
import { IconAction } from '../../ui/IconAction';
import { Muted } from '../../ui/layout';
import { FileInput, useFileDrop } from '../../ui/pickFiles';
import { allFolders, findFolder, formatSize } from './folders';

export interface Place {
  type: string;
  directory: string;
}

interface PlaceInputsProps {
  place: Place;
  onChange: (place: Place) => void;
  errors: Partial<Place>;
  types: string[];
  folders: Folder[];
  disabled: boolean;
}

export function PlaceInputs(props: PlaceInputsProps) {
  const { place, onChange, errors, types, folders, disabled } = props;
  const translate = useTranslate();
  const directories = allFolders(findFolder(folders, place.type)?.subFolders ?? []).map(
    ({ path }) => path.slice(place.type.length + 1),
  );
  return (
    <Box sx={{ display: 'grid', columnGap: 2, rowGap: 1, gridTemplateColumns: { sm: '2fr 3fr' } }}>
      <Autocomplete
        disabled={disabled}
        options={types}
        value={place.type || null}
        onChange={(_, type) => onChange({ ...place, type: type ?? '' })}
        renderInput={(input) => (
          <TextField
            {...input}
            required
            label={translate('files.type')}
            error={Boolean(errors.type)}
            helperText={errors.type ?? ' '}
          />
        )}
      />
      <Autocomplete
        freeSolo
        disabled={disabled}
        options={directories}
        inputValue={place.directory}
        onInputChange={(event, directory) => event && onChange({ ...place, directory })}
        renderInput={(input) => (
          <TextField
            {...input}
            label={translate('files.directory')}
            error={Boolean(errors.directory)}
            helperText={errors.directory ?? translate('files.directoryHint')}
          />
        )}
      />
    </Box>
  );
}

export function DropZone(props: { disabled: boolean; onFiles: (files: File[]) => void }) {
  const { disabled, onFiles } = props;
  const translate = useTranslate();
  const knowsRules = useCan('checksUploads');
  const chooser = useRef<HTMLInputElement>(null);
  const hovering = useFileDrop(true, (files) => !disabled && onFiles(files)) && !disabled;
  return (
    <Box
      sx={{
        display: 'grid',
        justifyItems: 'center',
        gap: 1,
        p: 2.5,
        textAlign: 'center',
        border: '1px dashed',
        borderRadius: 1,
        borderColor: hovering ? 'primary.main' : 'text.disabled',
        bgcolor: hovering ? 'action.selected' : 'transparent',
      }}
    >
      <CloudUpload sx={{ fontSize: 32, color: 'text.secondary' }} />
      <Typography variant="body2">{translate('files.dropHere')}</Typography>
      <Button variant="outlined" disabled={disabled} onClick={() => chooser.current?.click()}>
        {translate('files.choose')}
      </Button>
      {knowsRules && (
        <Muted variant="caption">
          {translate('files.limits', { limit: formatSize(MAX_UPLOAD_BYTES) })}
        </Muted>
      )}
      <FileInput
        ref={chooser}
        multiple
        aria-label={translate('files.choose')}
        accept={knowsRules ? FORMATS.map((format) => `.${format}`).join() : undefined}
        onFiles={onFiles}
      />
    </Box>
  );
}

interface Props {
  files: File[];
  problemOf: (file: File) => Said | undefined;
  /** The names that the directory already has. */
  taken: string[];
  disabled: boolean;
  onLeaveOut: (file: File) => void;
}

export function ChosenFiles({ files, problemOf, taken, disabled, onLeaveOut }: Props) {
  const translate = useTranslate();
  return (
    <List dense disablePadding aria-label={translate('files.chosen')}>
      {files.map((file) => {
        const { name, size } = file;
        const problem = inOwnWords(problemOf(file));
        return (
          <ListItem key={name} divider disableGutters sx={{ gap: 1.5 }}>
            <ListItemText
              primary={name}
              secondary={problem ?? (taken.includes(name) && translate('files.replaces'))}
              slotProps={{ secondary: { sx: { color: problem ? 'error.main' : 'warning.main' } } }}
              sx={{ overflowWrap: 'anywhere' }}
            />
            <Muted sx={{ whiteSpace: 'nowrap' }}>{formatSize(size)}</Muted>
            <IconAction
              label={translate('files.leaveOut', { name })}
              icon={Close}
              disabled={disabled}
              onClick={() => onLeaveOut(file)}
            />
          </ListItem>
        );
      })}
    </List>
  );
}
