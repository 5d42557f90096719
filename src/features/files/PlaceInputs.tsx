import { Autocomplete, Box, TextField } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { Folder } from '../../../domain/published/folders';
import { allFolders, findFolder } from './folders';

export interface Place {
  type: string;
  directory: string;
}

interface Props {
  place: Place;
  onChange: (place: Place) => void;
  errors: Partial<Place>;
  types: string[];
  folders: Folder[];
  disabled: boolean;
}

export function PlaceInputs({ place, onChange, errors, types, folders, disabled }: Props) {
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
