import Download from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button, Typography } from '@mui/material';
import { Fragment } from 'react';
import { useTranslate } from 'react-admin';
import { Blank, formatTime } from '../../crud/list/Value';
import { CopyButton } from '../../ui/CopyButton';
import { Modal } from '../../ui/Modal';
import { partsOf, saveJson, textOf, type Entry } from './entries';

const FACTS = {
  display: 'grid',
  gridTemplateColumns: 'max-content 1fr',
  gap: '4px 16px',
  m: 0,
  typography: 'body2',
  '& dt': { color: 'text.secondary' },
  '& dd': { m: 0, overflowWrap: 'anywhere' },
};

const CODE = {
  m: 0,
  p: 1.5,
  borderRadius: 1,
  bgcolor: 'action.hover',
  fontSize: '0.8125rem',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
};

function Part({ title, text }: { title: string; text: string }) {
  const translate = useTranslate();
  return (
    <section aria-label={title}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, minHeight: 32 }}>
        <Typography component="h3" variant="subtitle2">
          {title}
        </Typography>
        {text && <CopyButton text={text} label={translate('logs.copyPart', { part: title })} />}
      </Box>
      <Box component="pre" sx={CODE}>
        {text || <Blank />}
      </Box>
    </section>
  );
}

export function DetailsDialog({ entry, onClose }: { entry: Entry; onClose: () => void }) {
  const translate = useTranslate();
  const { timestamp, uid, roundId, message, whole } = entry;
  const facts = {
    'columns.timestamp': formatTime(timestamp),
    'fields.uid': uid,
    'fields.userKey': textOf(whole.userKey),
    'fields.roundId': roundId,
    'fields.transactionId': textOf(whole.transactionId),
    'columns.message': message,
  };
  return (
    <Modal
      title={translate('logs.details')}
      width={760}
      onClose={onClose}
      actions={
        <Button
          variant="contained"
          startIcon={<Download />}
          onClick={() => saveJson(['log', uid, roundId, timestamp], whole)}
        >
          {translate('logs.download')}
        </Button>
      }
    >
      <Box component="dl" sx={FACTS}>
        {Object.entries(facts)
          .filter(([, text]) => text)
          .map(([name, text]) => (
            <Fragment key={name}>
              <dt>{translate(`logs.${name}`)}</dt>
              <dd>{text}</dd>
            </Fragment>
          ))}
      </Box>
      {Object.entries(partsOf(entry)).map(([name, text]) => (
        <Part key={name} title={translate(`logs.parts.${name}`)} text={text} />
      ))}
    </Modal>
  );
}
