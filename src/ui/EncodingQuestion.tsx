import { Alert, Box, Button, MenuItem, TextField } from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { decodeText, EncodingError } from '../../core/files/decodeText';
import { stored } from '../api/observable';
import { Modal } from './LargeDialog';

/** WHATWG labels, each with the writing that it is for. */
const ENCODINGS: Record<string, string> = {
  'Windows-1252': 'western',
  Macintosh: 'western',
  'Windows-1250': 'central',
  'Windows-1257': 'baltic',
  'Windows-1251': 'cyrillic',
  'KOI8-R': 'cyrillic',
  IBM866: 'cyrillic',
  'Windows-1253': 'greek',
  'Windows-1254': 'turkish',
  'Windows-1255': 'hebrew',
  'Windows-1256': 'arabic',
  'Windows-874': 'thai',
  'Windows-1258': 'vietnamese',
  Shift_JIS: 'japanese',
  'EUC-JP': 'japanese',
  GB18030: 'chinese',
  Big5: 'chinese',
  'EUC-KR': 'korean',
  'UTF-16LE': 'unicode',
  'UTF-16BE': 'unicode',
};

const lastChoice = stored('encoding', (found) =>
  typeof found === 'string' && Object.hasOwn(ENCODINGS, found) ? found : '',
);

const SHOWN_LINES = 5;
const SHOWN_CHARACTERS = 120;
const NOT_ASCII = /\P{ASCII}/u;

/** Only the cells in question, since another may hold an operator's secret. */
function telltaleLines(text: string) {
  const found: { number: number; excerpt: string }[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!NOT_ASCII.test(line)) continue;
    const cells = line.split(/[;,\t]/).filter((cell) => NOT_ASCII.test(cell));
    const excerpt = cells.map((cell) => cell.trim()).join(' … ');
    const from = Math.max(0, excerpt.search(NOT_ASCII) - SHOWN_CHARACTERS / 2);
    found.push({ number: index + 1, excerpt: excerpt.slice(from, from + SHOWN_CHARACTERS) });
    if (found.length === SHOWN_LINES) break;
  }
  return found;
}

function readAs(bytes: Uint8Array, encoding: string) {
  try {
    const text = decodeText(bytes, encoding);
    return { text, lines: telltaleLines(text) };
  } catch (error) {
    if (error instanceof EncodingError) return undefined;
    throw error;
  }
}

interface Props {
  name: string;
  bytes: Uint8Array;
  onRead: (text: string) => void;
  onClose: () => void;
}

/** The last choice is offered and never applied unseen: most files decode in a wrong encoding too. */
export function EncodingQuestion({ name, bytes, onRead, onClose }: Props) {
  const translate = useTranslate();
  const text = (key: string, values?: object) => translate(`ui.encoding.${key}`, values);
  const [encoding, setEncoding] = useState(lastChoice.reload);
  const reading = useMemo(
    () => (encoding ? readAs(bytes, encoding) : undefined),
    [bytes, encoding],
  );
  function confirm() {
    lastChoice.set(encoding);
    if (reading) onRead(reading.text);
  }

  return (
    <Modal
      title={text('title')}
      width={560}
      onClose={onClose}
      actions={
        <Button variant="contained" disabled={!reading} onClick={confirm}>
          {text('confirm')}
        </Button>
      }
    >
      <Box sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>{text('why', { name })}</Box>
      <TextField
        select
        label={text('label')}
        value={encoding}
        onChange={({ target }) => setEncoding(target.value)}
      >
        {Object.entries(ENCODINGS).map(([label, writing]) => (
          <MenuItem key={label} value={label}>
            {text(`for.${writing}`)} ({label})
          </MenuItem>
        ))}
      </TextField>
      <div aria-live="polite">
        {encoding && !reading && <Alert severity="error">{text('misfit', { encoding })}</Alert>}
        {reading && text(reading.lines.length > 0 ? 'check' : 'allPlain')}
        {reading?.lines.map(({ number, excerpt }) => (
          <Box key={number} sx={{ display: 'flex', gap: 1.5, mt: 1 }}>
            <Box sx={{ color: 'text.secondary', flexShrink: 0 }}>{text('line', { number })}</Box>
            <Box component="bdi" sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
              {excerpt}
            </Box>
          </Box>
        ))}
      </div>
    </Modal>
  );
}
