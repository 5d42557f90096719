import Upload from '@mui/icons-material/FileUploadOutlined';
import FolderIcon from '@mui/icons-material/FolderOutlined';
import { Box, Button, Paper } from '@mui/material';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';
import { lazy, Suspense, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import type { Folder, PublishedFile } from '../../../domain/published/folders';
import { isUnauthorized } from '../../api/ApiError';
import { useAllows } from '../../api/authProvider';
import { useOperation } from '../../api/useOperation';
import { EmptyNote } from '../../crud/empty/EmptyNote';
import { EntityContext, entityOf } from '../../crud/entity';
import { DialogHost } from '../../crud/useDialog';
import { Heading, Muted } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { useFileDrop } from '../../ui/pickFiles';
import { ReasonDialog } from '../../ui/Reason';
import { FileTable } from './FileTable';
import { allFolders, findFolder, useFolders } from './folders';

const branch = ({ name, path, subFolders, files }: Folder) => (
  <TreeItem
    key={path}
    itemId={path}
    label={
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, typography: 'body2', py: 0.25 }}>
        <FolderIcon sx={{ fontSize: 18, color: 'text.secondary' }} />
        <span style={{ flex: 1, overflowWrap: 'anywhere' }}>{name}</span>
        <Muted component="span">{files.length || ''}</Muted>
      </Box>
    }
  >
    {subFolders.map(branch)}
  </TreeItem>
);

function FolderTree(props: { folders: Folder[]; shown: string; onShow: (path: string) => void }) {
  const { folders, shown, onShow } = props;
  const translate = useTranslate();
  // What is closed is remembered rather than what is open, so that a new folder shows at once.
  const [closed, setClosed] = useState<string[]>([]);
  const paths = allFolders(folders).map(({ path }) => path);
  return (
    <SimpleTreeView
      aria-label={translate('files.directories')}
      expansionTrigger="iconContainer"
      expandedItems={paths.filter((path) => !closed.includes(path))}
      onExpandedItemsChange={(_, open) => setClosed(paths.filter((path) => !open.includes(path)))}
      selectedItems={shown}
      onSelectedItemsChange={(_, path) => path && onShow(path)}
    >
      {folders.map(branch)}
    </SimpleTreeView>
  );
}

function RemoveFileDialog({ file, onClose }: { file: PublishedFile; onClose: () => void }) {
  const translate = useTranslate();
  const { run, busy } = useOperation('removeFile', { onDone: onClose });
  return (
    <ReasonDialog
      danger
      busy={busy}
      title={translate('files.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={(reason) => void run(file, { reason })}
      onClose={onClose}
    >
      {file.path}
    </ReasonDialog>
  );
}

const ImportDialog = lazy(() => import('./ImportDialog'));

const PanelHeading = ({ text }: { text: string }) => (
  <Heading variant="subtitle2" sx={{ px: 2, py: 1.5, overflowWrap: 'anywhere' }}>
    {text}
  </Heading>
);

const DROP_TARGET = { outline: '2px dashed', outlineColor: 'primary.main' };
const FILES = entityOf('files');

export default function FilesPage() {
  const translate = useTranslate();
  const allows = useAllows();
  const mayUpload =
    allows('uploadFiles') && (allows('create', '/files') || allows('edit', '/files'));
  const mayRemove = allows('removeFile') && allows('remove', '/files');
  const { data: folders = [], error, isPending, isFetching, refetch } = useFolders();
  const [query, setQuery] = useSearchParams();
  const [importing, setImporting] = useState<File[]>();
  const [removing, setRemoving] = useState<PublishedFile>();
  const hovering = useFileDrop(mayUpload && !importing && !removing, setImporting);

  const select = (folder: string) => setQuery({ folder }, { replace: true });
  const folder =
    findFolder(folders, query.get('folder') ?? '') ??
    allFolders(folders).find(({ files }) => files.length > 0) ??
    folders[0];

  function note() {
    if (error) return isUnauthorized(error) ? translate('files.signIn') : error.message;
    if (isPending) return translate('crud.loading');
    if (folder?.subFolders.length) return translate('files.onlySubFolders');
    return <EmptyNote of="files" onImport={mayUpload ? () => setImporting([]) : undefined} />;
  }
  function showUploaded(path: string) {
    setImporting(undefined);
    // A new folder can be shown only once it is listed.
    void refetch().then(() => select(path));
  }

  return (
    <Box
      aria-busy={isFetching}
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: folder && '300px minmax(0, 1fr)' },
      }}
    >
      {mayUpload && (
        <PageActions>
          <Button variant="contained" startIcon={<Upload />} onClick={() => setImporting([])}>
            {translate('files.import')}
          </Button>
        </PageActions>
      )}
      {folder && (
        <Paper>
          <PanelHeading text={translate('files.directories')} />
          <Box sx={{ px: 1, pb: 1, overflowY: 'auto', maxHeight: { xs: 240, md: '70dvh' } }}>
            <FolderTree folders={folders} shown={folder.path} onShow={select} />
          </Box>
        </Paper>
      )}
      <Paper sx={[{ overflow: 'hidden' }, hovering && DROP_TARGET]}>
        {folder && <PanelHeading text={folder.path} />}
        <EntityContext value={FILES}>
          <DialogHost>
            <FileTable
              key={folder?.path}
              files={folder?.files ?? []}
              note={note()}
              onRemove={mayRemove ? setRemoving : undefined}
            />
          </DialogHost>
        </EntityContext>
      </Paper>
      <Suspense>
        {importing && (
          <ImportDialog
            startAt={folder?.path ?? ''}
            dropped={importing}
            onDone={showUploaded}
            onClose={() => setImporting(undefined)}
          />
        )}
      </Suspense>
      {removing && <RemoveFileDialog file={removing} onClose={() => setRemoving(undefined)} />}
    </Box>
  );
}
