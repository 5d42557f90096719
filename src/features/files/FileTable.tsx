import Delete from '@mui/icons-material/DeleteOutlined';
import { Link, Pagination } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatTime } from '../../../core/fields/date/kind';
import { isUploadedByStaff, type PublishedFile } from '../../../domain/published/folders';
import { uploadUrl } from '../../api/uploads';
import { HistoryButton } from '../../crud/list/RowActions';
import { CopyButton } from '../../ui/CopyButton';
import { IconAction } from '../../ui/IconAction';
import { Muted } from '../../ui/layout';
import { PlainTable, type PlainColumn } from '../../ui/PlainTable';
import { formatSize } from './folders';

const PAGE_SIZE = 100;

const STYLE = {
  '& tbody tr:hover': { bgcolor: 'action.hover' },
  '& .size, & .actions': { textAlign: 'right' },
  '& .size': { display: { xs: 'none', sm: 'table-cell' } },
  '& td.name': { overflowWrap: 'anywhere', minWidth: 120 },
  '& :is(.size, td.actions)': { width: '1%', whiteSpace: 'nowrap' },
  '& td.date': { width: '1%', whiteSpace: { sm: 'nowrap' }, minWidth: 116 },
  '& td.actions': { py: 0, pr: 1.25 },
};

interface Props {
  files: PublishedFile[];
  /** Shown while there are no files. */
  note: ReactNode;
  onRemove?: (file: PublishedFile) => void;
}

export function FileTable({ files, note, onRemove }: Props) {
  const translate = useTranslate();
  const [asked, setAsked] = useState(1);
  const pages = Math.ceil(files.length / PAGE_SIZE);
  const page = Math.min(asked, pages);
  const hasSizes = files.some(({ size }) => size !== undefined);

  const link = ({ path, name }: PublishedFile) => (
    <Link href={uploadUrl(path)} target="_blank" rel="noopener noreferrer">
      {name}
    </Link>
  );
  const actions = (file: PublishedFile) => (
    <>
      <HistoryButton record={{ ...file }} />
      <CopyButton
        label={translate('listTools.copyLink')}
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
    </>
  );
  const columns: PlainColumn<PublishedFile>[] = [
    { className: 'name', head: translate('files.filename'), cell: link },
    { className: 'size', head: translate('files.size'), cell: ({ size }) => formatSize(size ?? 0) },
    { className: 'date', head: translate('files.date'), cell: ({ date }) => formatTime(date) },
    { className: 'actions', head: translate('crud.actions'), cell: actions },
  ];

  return (
    <>
      <PlainTable
        columns={columns.filter(({ className }) => hasSizes || className !== 'size')}
        rows={files.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        keyOf={({ path }) => path}
        sx={STYLE}
      />
      {files.length === 0 && <Muted sx={{ px: 2, py: 8, textAlign: 'center' }}>{note}</Muted>}
      {pages > 1 && (
        <Pagination
          count={pages}
          page={page}
          onChange={(_, next) => setAsked(next)}
          sx={{ display: 'flex', justifyContent: 'flex-end', p: 1.25 }}
        />
      )}
    </>
  );
}
