import UploadFile from '@mui/icons-material/UploadFile';
import { Box, Button, FormHelperText } from '@mui/material';
import { Fragment, useId, useRef, useState } from 'react';
import { useEvent, useTranslate } from 'react-admin';
import { decodeText, EncodingError, isArchive } from '../../core/files/decodeText';
import { FileError } from '../../core/files/FileError';
import type { WorkbookSheet } from '../../core/files/workbook/openWorkbook';
import { atOnce } from '../../core/steps';
import { MAX_IMPORT_BYTES } from '../../core/wire';
import { messageOf } from '../api/messageOf';
import { inOwnWords } from '../i18n/language';
import { EncodingQuestion } from './EncodingQuestion';
import { Inline } from './layout';
import { FileInput, useFileDrop } from './pickFiles';
import { SheetQuestion } from './SheetQuestion';

interface Props {
  label?: string;
  accept?: string;
  /** Stands in for the name until there is a file. */
  hint?: string;
  file?: File;
  error?: string;
  disabled?: boolean;
  /** For another back end, which reads the bytes in its own way. */
  untouched?: boolean;
  /** With it, a zip is taken too, and a workbook is handed on whole if this says so. */
  takesWhole?: (sheetNames: string[]) => boolean;
  /** Also takes a file that is dropped anywhere in the window. */
  takesDrops?: boolean;
  /** Gives nothing until the file is read, so that the one before it is not sent instead. */
  onChange: (file: File | undefined) => void;
}

async function sheetsIn(bytes: Uint8Array) {
  const { sheetsOf } = await import('../../core/files/readFile');
  return atOnce(sheetsOf(bytes));
}

/**
 * Chooses the file of an import. It hands on a copy, in UTF-8 or as a workbook of one sheet, so what is
 * sent is what was shown, even if the file is saved again meanwhile.
 */
export function FileChooser(props: Props) {
  const { accept = '.csv,.xlsx', hint, file, disabled, untouched, takesDrops = false } = props;
  const onChange = useEvent(props.onChange);
  const translate = useTranslate();
  const label = props.label ?? translate('ui.chooseFile');
  const picker = useRef<HTMLInputElement>(null);
  const latest = useRef<File>(null);
  const errorId = useId();
  const [refused, setRefused] = useState<{ name: string; cause: string }>();
  const [unclear, setUnclear] = useState<{
    picked: File;
    bytes: Uint8Array;
    sheets?: WorkbookSheet[];
  }>();
  const [sheetName, setSheetName] = useState<string>();
  const error = refused?.cause ?? props.error;
  const name = refused?.name ?? (file && sheetName ? `${file.name} · ${sheetName}` : file?.name);

  function handOn({ name, type }: File, ...parts: (string | Uint8Array)[]) {
    setUnclear(undefined);
    onChange(new File(parts as BlobPart[], name, { type }));
  }
  const refuse = ({ name }: File, cause: string) => setRefused({ name, cause });
  async function take(picked: File) {
    if (disabled) return;
    latest.current = picked;
    setUnclear(undefined);
    setRefused(undefined);
    setSheetName(undefined);
    onChange(undefined);
    if (!untouched && picked.size > MAX_IMPORT_BYTES) {
      const cause = `The file is larger than ${MAX_IMPORT_BYTES / 1024 / 1024} MB`;
      return refuse(picked, inOwnWords(cause));
    }
    const buffer = await picked.arrayBuffer().catch(() => undefined);
    if (latest.current !== picked) return;
    if (!buffer) return refuse(picked, translate('ui.unreadableFile'));
    const bytes = new Uint8Array(buffer);
    try {
      if (untouched) return handOn(picked, bytes);
      const sheets = isArchive(bytes) ? await sheetsIn(bytes) : undefined;
      if (latest.current !== picked) return;
      const names = sheets?.map((sheet) => sheet.name) ?? [];
      if (isArchive(bytes) && props.takesWhole?.(names)) handOn(picked, bytes);
      else if (sheets?.[1]) setUnclear({ picked, bytes, sheets });
      else handOn(picked, sheets ? bytes : decodeText(bytes));
    } catch (failure) {
      if (failure instanceof EncodingError) setUnclear({ picked, bytes });
      else if (failure instanceof FileError) refuse(picked, inOwnWords(failure.fault));
      else refuse(picked, messageOf(failure));
    }
  }
  const takeFirst = ([first]: File[]) => void (first && take(first));
  useFileDrop(takesDrops, takeFirst);

  return (
    <div>
      <Inline sx={{ gap: 1.5, overflowWrap: 'anywhere' }}>
        <Button
          variant="outlined"
          startIcon={<UploadFile />}
          disabled={disabled}
          aria-describedby={error && errorId}
          onClick={() => picker.current?.click()}
        >
          {label}
        </Button>
        {name ?? (hint && <Box sx={{ color: 'text.secondary' }}>{hint}</Box>)}
      </Inline>
      {error && (
        <FormHelperText error role="alert" id={errorId} sx={{ mx: 0.25 }}>
          {error}
        </FormHelperText>
      )}
      <FileInput
        ref={picker}
        aria-label={label}
        onFiles={takeFirst}
        accept={accept}
        disabled={disabled}
      />
      {unclear?.sheets && (
        <SheetQuestion
          name={unclear.picked.name}
          sheets={unclear.sheets}
          onChoose={(sheet) => {
            setSheetName(sheet.name);
            handOn(unclear.picked, ...sheet.alone());
          }}
          onClose={() => setUnclear(undefined)}
        />
      )}
      {unclear && !unclear.sheets && (
        <EncodingQuestion
          name={unclear.picked.name}
          bytes={unclear.bytes}
          onRead={(text) => handOn(unclear.picked, text)}
          onClose={() => setUnclear(undefined)}
        />
      )}
    </div>
  );
}

/** A file's header line, which breaks between its names. */
export const ColumnNames = ({ line }: { line: string }) => (
  <code>
    {line.split(/(?<=;)/).map((name) => (
      <Fragment key={name}>
        {name}
        <wbr />
      </Fragment>
    ))}
  </code>
);
