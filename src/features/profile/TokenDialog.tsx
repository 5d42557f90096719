import {
  Alert,
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormHelperText,
} from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { EVERY_PAGE, rightTo, VERBS } from '../../../core/access';
import DateInput from '../../../core/fields/date/DateInput';
import { TextInput } from '../../../core/fields/text/view';
import { heldVerbs } from '../../../core/pages';
import { DAY_MS, isoOf } from '../../../core/time';
import { asText, type Problems } from '../../../core/values';
import { ApiError } from '../../api/ApiError';
import { getConfig } from '../../api/config';
import { useCurrentUser } from '../../api/currentUser';
import { useOperation } from '../../api/useOperation';
import { FormFrame } from '../../crud/form/FormFrame';
import { CopyButton } from '../../ui/CopyButton';
import { FRAMED, Muted } from '../../ui/layout';
import { useDiscardGuard } from '../../ui/useDiscardGuard';
import { RightsGrid } from '../roles/RightsGrid';

const CODE = {
  ...FRAMED,
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  p: 1.5,
  '& code': { flex: 1, overflowWrap: 'anywhere' },
};

/** Only its button closes it unasked, because the token cannot be shown again. */
function NewToken({ token, onClose }: { token: string; onClose: () => void }) {
  const translate = useTranslate();
  const text = (key: string) => translate(`profile.tokens.${key}`);
  const { question } = useDiscardGuard(() => true, onClose, {
    title: text('leaveTitle'),
    confirm: translate('auth.recovery.leave'),
  });
  const api = new URL(getConfig().apiUrl, location.origin).href;
  return (
    <Dialog open maxWidth={false} slotProps={{ paper: { sx: { width: 600 } } }}>
      <DialogTitle>{text('madeTitle')}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 1.5 }}>
        <Alert severity="warning">{text('once')}</Alert>
        <Box sx={CODE}>
          <code translate="no">{token}</code>
          <CopyButton text={token} label={translate('crud.copy')} />
        </Box>
        <Muted>{text('use')}</Muted>
        <Box sx={CODE}>
          <code translate="no">{`curl -H "Authorization: Bearer $TOKEN" ${api}/users/me`}</code>
        </Box>
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={onClose}>
          {text('saved')}
        </Button>
      </DialogActions>
      {question}
    </Dialog>
  );
}

/** With these, a token has all that its owner could give it. */
const EVERYTHING = VERBS.map((verb) => rightTo(EVERY_PAGE, verb));

const dayIn = (days: number) => isoOf(Date.now() + days * DAY_MS).slice(0, 10);

export default function TokenDialog({ onClose }: { onClose: () => void }) {
  const [translate, user] = [useTranslate(), useCurrentUser()];
  const text = (key: string) => translate(`profile.tokens.${key}`);
  const [draft, setDraft] = useState(() => ({
    name: '',
    expiresAt: dayIn(90),
    rights: [] as string[],
  }));
  const [problems, setProblems] = useState<Problems>({});
  const [token, setToken] = useState<string>();
  const { run, busy } = useOperation('createApiToken', {
    success: false,
    onSuccess: (made) => setToken(made.token),
    recover(error) {
      const errors = error instanceof ApiError ? error.body.errors : undefined;
      setProblems(errors ?? {});
      return errors !== undefined;
    },
  });
  function change(name: keyof typeof draft, value: unknown) {
    setDraft({ ...draft, [name]: value });
    setProblems(Object.fromEntries(Object.entries(problems).filter(([at]) => at !== name)));
  }
  function save() {
    const missing = {
      ...(!draft.name.trim() && { name: translate('auth.required', { field: text('name') }) }),
      ...(!/^\d{4}-/.test(draft.expiresAt) && { expiresAt: translate('audit.badDate') }),
      ...(draft.rights.length === 0 && { rights: text('needsRight') }),
    };
    setProblems(missing);
    if (Object.keys(missing).length === 0) void run(draft);
  }
  const input = (name: 'name' | 'expiresAt') => ({
    required: true,
    label: text(name),
    value: draft[name],
    error: problems[name],
    hint: text(`${name}Hint`),
    onChange: (value: unknown) => change(name, asText(value)),
  });

  if (token) return <NewToken token={token} onClose={onClose} />;
  return (
    <FormFrame
      canSave
      title={text('create')}
      width={800}
      saveLabel={translate('crud.create')}
      busy={busy}
      isDirty={() => draft.name !== '' || draft.rights.length > 0}
      onSave={save}
      onClose={onClose}
    >
      <DialogContent dividers sx={{ pt: 3 }}>
        <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2, mb: 2 }}>
          <TextInput {...input('name')} />
          <DateInput {...input('expiresAt')} field={{ kind: 'date' }} />
        </Box>
        <RightsGrid
          label={translate('roles.rights')}
          rights={draft.rights}
          verbsOf={(page) =>
            heldVerbs({ ...user, token: { id: '', name: '', rights: EVERYTHING } }, page)
          }
          onChange={(rights) => change('rights', rights)}
        />
        <FormHelperText error={problems.rights !== undefined} aria-live="polite">
          {problems.rights ?? text('rightsHint')}
        </FormHelperText>
      </DialogContent>
    </FormFrame>
  );
}
