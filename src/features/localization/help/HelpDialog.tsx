import CreateNewFolderOutlined from '@mui/icons-material/CreateNewFolderOutlined';
import FolderDeleteOutlined from '@mui/icons-material/FolderDeleteOutlined';
import { Alert, Autocomplete, Box, Button, TextField } from '@mui/material';
import { useDeferredValue, useState } from 'react';
import { useTranslate } from 'react-admin';
import { matchesSearch } from '../../../../core/dictionary';
import { asText } from '../../../../core/values';
import { FOLDER_NAME, HELP_TYPES, LANGUAGE_CODE } from '../../../../domain/localization/wire';
import { isUnanswered } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import type { HelpPlace } from '../../../api/calls/localization';
import { useOperation } from '../../../api/useOperation';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { inOwnWords } from '../../../i18n/language';
import { IconAction } from '../../../ui/IconAction';
import { Modal } from '../../../ui/LargeDialog';
import { twoColumns } from '../../../ui/layout';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { LanguageField } from '../fields';
import { useHelpFolders } from '../lists';
import { useTexts } from '../useTexts';
import { MarkdownPreview } from './MarkdownPreview';
import { useHelpText } from './useHelpText';

type Props = Omit<HelpPlace, 'code'> & { onChange: (gameFolder: string) => void };

/** Picks a folder of the type. A name that is not listed can be added as one. */
function FolderField({ type, gameFolder, onChange }: Props) {
  const text = useTexts();
  const { items, refetch } = useHelpFolders();
  const folders = items.filter((folder) => folder.type === type);
  const known = folders.find((folder) => folder.gameFolder === gameFolder);
  const adding = useOperation('saveRecord', { success: text('editor.folderCreated') });
  const removing = useOperation('removeRecord', { onSuccess: () => onChange('') });
  const [adds, removes] = [useCan('create', 'help-folders'), useCan('remove', 'help-folders')];
  const isValid = FOLDER_NAME.test(gameFolder);
  const isBad = gameFolder !== '' && !isValid;

  // No idempotency key: the next try may be another folder, and none is added twice.
  const add = () =>
    adding
      .run({ resource: 'help-folders', data: { type, gameFolder } }, { idempotencyKey: undefined })
      .then(({ error }) => void (isUnanswered(error) && refetch()));
  const remove = (id: number) =>
    removing.run({ resource: 'help-folders', record: { id } }, { idempotencyKey: undefined });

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
      {adds && (
        <IconAction
          label={text('editor.addFolder')}
          icon={CreateNewFolderOutlined}
          disabled={!type || !isValid || known !== undefined || adding.busy}
          onClick={() => void add()}
        />
      )}
      {removes && known && Object.keys(known.versions).length === 0 && (
        <IconAction
          label={text('editor.removeFolder')}
          icon={FolderDeleteOutlined}
          onClick={() => void remove(known.id)}
        />
      )}
    </Box>
  );
}

const TYPES = Object.entries(HELP_TYPES);

const PLACE_STYLE = {
  display: 'grid',
  gridTemplateColumns: { sm: '1fr 1.4fr 1fr auto' },
  alignItems: 'start',
  gap: 1.5,
};

const PANES_STYLE = {
  display: 'grid',
  gridTemplateColumns: twoColumns('md'),
  gridAutoRows: { md: 420 },
  gap: 2,
  '& textarea': { fontFamily: 'monospace', fontSize: 13, lineHeight: '20px' },
};

export default function HelpDialog({ onClose }: { onClose: () => void }) {
  const [text, translate] = [useTexts(), useTranslate()];
  const [place, setPlace] = useState<HelpPlace>({ type: '', gameFolder: '', code: '' });
  const help = useHelpText(place);
  const { markdown, setMarkdown, isDirty, isLoading, isSaving, show, save } = help;
  const choose = (part: keyof HelpPlace) => (chosen: unknown) => {
    const value = asText(chosen);
    // One place's text must not pass for another's. Typing is kept, under a warning.
    if (value !== place[part] && !isDirty) help.clear();
    setPlace((old) => ({ ...old, [part]: value }));
  };
  const previewed = useDeferredValue(markdown);
  const { close, guard, question } = useDiscardGuard(() => isDirty, onClose);
  const { type, gameFolder, code } = place;
  const isChosen = type !== '' && FOLDER_NAME.test(gameFolder) && LANGUAGE_CODE.test(code);
  const edits = useCan('edit', '/localization');
  const canSave = isChosen && !isLoading;

  return (
    <Modal
      title={text('help')}
      width={1080}
      busy={isSaving}
      onClose={close}
      actions={
        edits && (
          <Button variant="contained" disabled={!canSave} loading={isSaving} onClick={save}>
            {translate('crud.save')}
          </Button>
        )
      }
    >
      <Box sx={PLACE_STYLE}>
        <OptionSelect
          clearable={false}
          label={text('editor.type')}
          options={TYPES.map(([value, name]) => ({ value, label: inOwnWords(name) }))}
          value={type}
          onChange={choose('type')}
        />
        <FolderField type={type} gameFolder={gameFolder} onChange={choose('gameFolder')} />
        <LanguageField code={code} onChange={choose('code')} />
        <Button
          variant="outlined"
          disabled={!isChosen || isSaving}
          loading={isLoading}
          onClick={() => guard(show)}
        >
          {text('editor.show')}
        </Button>
      </Box>
      {help.isFromElsewhere && <Alert severity="warning">{text('editor.fromElsewhere')}</Alert>}
      <Box sx={PANES_STYLE}>
        <TextField
          multiline
          rows={20}
          label={text('editor.markdown')}
          value={markdown}
          disabled={isLoading}
          slotProps={{ input: { readOnly: !edits } }}
          onChange={(event) => setMarkdown(event.target.value)}
        />
        <MarkdownPreview markdown={previewed} />
      </Box>
      {question}
    </Modal>
  );
}
