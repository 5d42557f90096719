import CreateNewFolderOutlined from '@mui/icons-material/CreateNewFolderOutlined';
import FolderDeleteOutlined from '@mui/icons-material/FolderDeleteOutlined';
import { Autocomplete, Box, TextField } from '@mui/material';
import { matchesSearch } from '../../../../core/dictionary';
import { FOLDER_NAME } from '../../../../domain/localization/help';
import { isUnanswered, request } from '../../../api/http';
import { useWrite } from '../../../crud/useWrite';
import { IconAction } from '../../../ui/IconAction';
import { FOLDERS_PATH, useHelpFolders } from '../useItems';
import { useTexts } from '../useTexts';

interface Props {
  type: string;
  gameFolder: string;
  onChange: (gameFolder: string) => void;
}

/** Picks a folder of the type. A name that is not listed can be added as one. */
export function FolderField({ type, gameFolder, onChange }: Props) {
  const text = useTexts();
  const { items, refetch } = useHelpFolders();
  const folders = items.filter((folder) => folder.type === type);
  const known = folders.find((folder) => folder.gameFolder === gameFolder);
  const adding = useWrite(() => undefined, { success: text('editor.folderCreated') });
  const removing = useWrite(() => onChange(''));
  const isValid = FOLDER_NAME.test(gameFolder);
  const isBad = gameFolder !== '' && !isValid;

  // No idempotency key: the next try may be another folder, and none is added twice.
  const add = () =>
    adding
      .run(() => request(FOLDERS_PATH, { method: 'POST', body: { type, gameFolder } }))
      .then((error) => void (isUnanswered(error) && refetch()));
  const remove = (id: number) =>
    removing.run(() => request(`${FOLDERS_PATH}/${id}`, { method: 'DELETE' }));

  return (
    <Box sx={{ display: 'flex', alignItems: 'start', gap: 0.5, '& > button': { mt: 0.5 } }}>
      <Autocomplete
        freeSolo
        fullWidth
        openOnFocus
        forcePopupIcon={folders.length > 0}
        disableClearable
        options={folders.map((folder) => folder.gameFolder)}
        value={gameFolder}
        inputValue={gameFolder}
        onInputChange={(_, name) => onChange(name.trim())}
        filterOptions={(names) => names.filter((name) => known ?? matchesSearch(name, gameFolder))}
        renderInput={(params) => (
          <TextField
            {...params}
            label={text('editor.gameFolder')}
            error={isBad}
            helperText={isBad && text('editor.badFolder')}
          />
        )}
      />
      <IconAction
        label={text('editor.addFolder')}
        icon={CreateNewFolderOutlined}
        disabled={!type || !isValid || known !== undefined || adding.busy}
        onClick={() => void add()}
      />
      {known && Object.keys(known.versions).length === 0 && (
        <IconAction
          label={text('editor.removeFolder')}
          icon={FolderDeleteOutlined}
          onClick={() => void remove(known.id)}
        />
      )}
    </Box>
  );
}
