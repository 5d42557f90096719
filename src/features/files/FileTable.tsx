import Delete from '@mui/icons-material/DeleteOutlined';
import {
  Box,
  Link,
  Pagination,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
} from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { formatTime } from '../../../core/fields/date/kind';
import { isUploadedByStaff, type PublishedFile } from '../../../domain/published/folders';
import { uploadUrl } from '../../api/uploads';
import { HistoryButton } from '../../crud/list/RowActions';
import { CopyButton } from '../../ui/CopyButton';
import { IconAction } from '../../ui/IconAction';
import { formatSize } from './folders';

const PAGE_SIZE = 100;
const NARROW = { width: '1%', whiteSpace: 'nowrap' };
const SIZE_CELL = { ...NARROW, display: { xs: 'none', sm: 'table-cell' } };

interface Props {
  files: PublishedFile[];
  /** Shown while there are no files. */
  note: string;
  onRemove?: (file: PublishedFile) => void;
}

export function FileTable({ files, note, onRemove }: Props) {
  const translate = useTranslate();
  const [asked, setAsked] = useState(1);
  const pages = Math.ceil(files.length / PAGE_SIZE);
  const page = Math.min(asked, pages);
  const hasSizes = files.some(({ size }) => size !== undefined);

  const row = (file: PublishedFile) => (
    <TableRow key={file.path} hover>
      <TableCell sx={{ overflowWrap: 'anywhere', minWidth: 120 }}>
        <Link href={uploadUrl(file.path)} target="_blank" rel="noopener noreferrer">
          {file.name}
        </Link>
      </TableCell>
      {hasSizes && (
        <TableCell align="right" sx={SIZE_CELL}>
          {formatSize(file.size ?? 0)}
        </TableCell>
      )}
      <TableCell sx={{ ...NARROW, whiteSpace: { sm: 'nowrap' }, minWidth: 116 }}>
        {formatTime(file.date)}
      </TableCell>
      <TableCell align="right" sx={{ ...NARROW, py: 0, pr: 1.25 }}>
        <HistoryButton record={{ ...file }} />
        <CopyButton
          label={translate('files.copyLink')}
          text={new URL(uploadUrl(file.path), location.origin).href}
        />
        {onRemove && (
          <IconAction
            label={translate('crud.remove')}
            icon={Delete}
            disabled={!isUploadedByStaff(file.path)}
            onClick={() => onRemove(file)}
            sx={{ '&:hover': { color: 'error.main' } }}
          />
        )}
      </TableCell>
    </TableRow>
  );

  return (
    <Box sx={{ overflowX: 'auto' }}>
      <Table size="small">
        <TableHead sx={{ bgcolor: 'background.default' }}>
          <TableRow>
            <TableCell>{translate('files.filename')}</TableCell>
            {hasSizes && (
              <TableCell align="right" sx={SIZE_CELL}>
                {translate('files.size')}
              </TableCell>
            )}
            <TableCell>{translate('files.date')}</TableCell>
            <TableCell align="right">{translate('crud.actions')}</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {files.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(row)}
          {files.length === 0 && (
            <TableRow>
              <TableCell
                colSpan={3}
                align="center"
                sx={{ py: 8, color: 'text.secondary', border: 0 }}
              >
                {note}
              </TableCell>
            </TableRow>
          )}
        </TableBody>
      </Table>
      {pages > 1 && (
        <Pagination
          count={pages}
          page={page}
          onChange={(_, next) => setAsked(next)}
          sx={{ display: 'flex', justifyContent: 'flex-end', p: 1.25 }}
        />
      )}
    </Box>
  );
}
