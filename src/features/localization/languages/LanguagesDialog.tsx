import { Alert, Box } from '@mui/material';
import { useState } from 'react';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { Modal } from '../../../ui/Modal';
import { useLanguages } from '../useItems';
import { useTexts } from '../useTexts';
import { LanguageRow, type LanguageDraft } from './LanguageRow';

export function LanguagesDialog({ onClose }: { onClose: () => void }) {
  const text = useTexts();
  const { items, error } = useLanguages();
  const [drafts, setDrafts] = useState<Partial<Record<string, LanguageDraft>>>({});
  const { close, question } = useDiscardGuard(() => Object.values(drafts).some(Boolean), onClose);
  return (
    <Modal title={text('languages')} width={720} onClose={close}>
      {error && <Alert severity="error">{error.message}</Alert>}
      <Box sx={{ display: 'grid', gap: 2 }}>
        {[...items, undefined].map((language) => {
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
