import Add from '@mui/icons-material/Add';
import LockOutlined from '@mui/icons-material/LockOutlined';
import SaveOutlined from '@mui/icons-material/SaveOutlined';
import { Alert, Box, Button, FormHelperText, LinearProgress, TextField } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { sameValue, type Problems } from '../../../../core/values';
import { isLockedCode, type Language } from '../../../../domain/localization/wire';
import { ApiError } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import { useObservable } from '../../../api/observable';
import { inOwnWords } from '../../../i18n/language';
import { Can } from '../../../ui/Can';
import { IconAction } from '../../../ui/IconAction';
import { Modal } from '../../../ui/LargeDialog';
import { StateSwitch } from '../../../ui/StateSwitch';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { hiddenLanguages, toggleLanguage, useLanguages } from '../lists';
import { useTexts } from '../useTexts';
import { DeleteLanguage, useLanguageWrite } from './DeleteLanguage';

function Progress({ language: { name, translated, terms } }: { language: Language }) {
  const text = useTexts();
  // Rounded down, so that 100% means that nothing is missing.
  const percent = terms === 0 ? 0 : Math.min(100, Math.floor((100 * translated) / terms));
  return (
    <Box sx={{ pt: 0.5, typography: 'caption', color: 'text.secondary' }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', mb: 0.25 }}>
        <span>{text('list.count', { translated, terms })}</span>
        <span>{percent}%</span>
      </Box>
      <LinearProgress
        variant="determinate"
        value={percent}
        color={percent === 100 ? 'success' : 'primary'}
        aria-label={text('list.progressOf', { language: name })}
        sx={{ height: 6, borderRadius: 3 }}
      />
    </Box>
  );
}

type LanguageDraft = Pick<Language, 'name' | 'code'>;

interface Props {
  /** Without it, this is the row that adds one. */
  language?: Language;
  draft?: LanguageDraft;
  onDraft: (draft?: LanguageDraft) => void;
}

const ROW_STYLE = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr 80px', sm: '104px 1fr 90px 1fr 64px' },
  // On a phone, the switch has the first line, and the progress and the buttons take a third.
  '& > .shown': { gridColumn: { xs: '1 / -1', sm: 'auto' }, typography: 'body2', py: 0.75 },
  alignItems: 'start',
  gap: { xs: '4px 12px', sm: 1.5 },
  mb: { xs: 1, sm: 0 },
  '& .MuiIconButton-root': { mt: 0.5 },
};

const PLAIN = { pt: 1, typography: 'body2', overflowWrap: 'anywhere' };

function LanguageRow({ language, draft, onDraft }: Props) {
  const [text, translate] = [useTexts(), useTranslate()];
  const [problems, setProblems] = useState<Problems>({});
  const { run, busy } = useLanguageWrite('saveRecord', () => onDraft(undefined));
  const saved = { name: language?.name ?? '', code: language?.code ?? '' };
  const values = draft ?? saved;
  const isHidden = useObservable(hiddenLanguages).includes(saved.code);
  const isLocked = isLockedCode(saved.code);
  const writes = useCan(language ? 'edit' : 'create', 'languages');

  async function save() {
    const { error } = await run({ resource: 'languages', record: language, data: values });
    setProblems((error instanceof ApiError && error.body.errors) || {});
  }
  const input = (name: keyof LanguageDraft) => (
    <TextField
      label={text(`list.${name}`)}
      name={name}
      autoComplete="off"
      value={values[name]}
      disabled={isLocked}
      error={name in problems}
      onChange={(event) => {
        const changed = { ...values, [name]: event.target.value };
        onDraft(sameValue(changed, saved) ? undefined : changed);
        setProblems({});
      }}
    />
  );

  return (
    <Box
      component="form"
      aria-label={language?.name ?? text('list.add')}
      sx={ROW_STYLE}
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <div className="shown">
        {language && (
          <StateSwitch
            name={text('list.show', { language: language.name })}
            state={text(isHidden ? 'list.hidden' : 'list.shown')}
            checked={!isHidden}
            onChange={() => toggleLanguage(language.code)}
          />
        )}
      </div>
      {writes ? input('name') : <Box sx={PLAIN}>{saved.name}</Box>}
      {writes ? input('code') : <Box sx={PLAIN}>{saved.code}</Box>}
      {language ? (
        <Progress language={language} />
      ) : (
        <Button type="submit" variant="outlined" startIcon={<Add />} disabled={!draft || busy}>
          {text('list.add')}
        </Button>
      )}
      <div>
        {isLocked && writes && (
          <IconAction label={text('list.locked')} icon={LockOutlined} disabled />
        )}
        {language && !isLocked && (
          <>
            {writes && (
              <IconAction
                type="submit"
                color="primary"
                label={translate('crud.save')}
                icon={SaveOutlined}
                disabled={!draft || busy}
              />
            )}
            <Can verb="remove" on="languages">
              <DeleteLanguage language={language} onDeleted={() => onDraft(undefined)} />
            </Can>
          </>
        )}
      </div>
      {Object.values(problems).map((problem) => (
        <FormHelperText
          key={problem}
          error
          sx={{ gridColumn: { xs: '1 / -1', sm: '2 / -1' }, mt: -1 }}
        >
          {inOwnWords(problem)}
        </FormHelperText>
      ))}
    </Box>
  );
}

export function LanguagesDialog({ onClose }: { onClose: () => void }) {
  const text = useTexts();
  const { items, error } = useLanguages();
  const rows = useCan('create', 'languages') ? [...items, undefined] : items;
  const [drafts, setDrafts] = useState<Partial<Record<string, LanguageDraft>>>({});
  const { close, question } = useDiscardGuard(() => Object.values(drafts).some(Boolean), onClose);
  return (
    <Modal title={text('languages')} width={720} onClose={close}>
      {error && <Alert severity="error">{error.message}</Alert>}
      <Box sx={{ display: 'grid', gap: 2 }}>
        {rows.map((language) => {
          const id = language?.id ?? 'new';
          return (
            <LanguageRow
              key={id}
              language={language}
              draft={drafts[id]}
              onDraft={(draft) => setDrafts((others) => ({ ...others, [id]: draft }))}
            />
          );
        })}
      </Box>
      {question}
    </Modal>
  );
}
