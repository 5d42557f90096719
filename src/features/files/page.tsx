import Upload from '@mui/icons-material/FileUploadOutlined';
import { Box, Button, Paper, Typography } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import { canOpen } from '../../../core/access';
import type { PublishedFile } from '../../../domain/published/folders';
import { useCapability } from '../../api/capabilities';
import { useOptionalUser } from '../../api/currentUser';
import { isUnauthorized } from '../../api/ApiError';
import { EntityContext } from '../../crud/entity';
import { entityOf } from '../../crud/entityOf';
import { DialogHost } from '../../crud/useDialog';
import { PageActions } from '../../ui/PageActions';
import { FileTable } from './FileTable';
import { allFolders, findFolder } from './folders';
import { FolderTree } from './FolderTree';
import { RemoveFileDialog } from './RemoveFileDialog';
import { useFileDrop } from './useFileDrop';
import { useFolders } from './useFolders';

const ImportDialog = lazy(() => import('./ImportDialog'));

const PANEL_HEADING = { px: 2, py: 1.5, overflowWrap: 'anywhere' };

const FILES = entityOf('files');

export default function FilesPage() {
  const translate = useTranslate();
  const user = useOptionalUser();
  const mayUpload = user !== undefined && canOpen(user, '/files');
  const mayRemove = useCapability('files') && mayUpload;
  const { data, error, isPending, isFetching, refetch } = useFolders();
  const [query, setQuery] = useSearchParams();
  const [importing, setImporting] = useState<File[]>();
  const [removing, setRemoving] = useState<PublishedFile>();
  const hovering = useFileDrop(mayUpload && !importing && !removing, setImporting);

  const folders = error ? [] : (data ?? []);
  const select = (folder: string) => setQuery({ folder }, { replace: true });
  const folder =
    findFolder(folders, query.get('folder') ?? '') ??
    allFolders(folders).find(({ files }) => files.length > 0) ??
    folders[0];

  function note() {
    if (error) return isUnauthorized(error) ? translate('files.signIn') : error.message;
    if (isPending) return translate('crud.loading');
    return translate(folder?.subFolders.length ? 'files.onlySubFolders' : 'crud.empty');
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
          <Typography component="h2" variant="subtitle2" sx={PANEL_HEADING}>
            {translate('files.directories')}
          </Typography>
          <Box sx={{ px: 1, pb: 1, overflowY: 'auto', maxHeight: { xs: 240, md: '70dvh' } }}>
            <FolderTree folders={folders} selected={folder.path} onSelect={select} />
          </Box>
        </Paper>
      )}
      <Paper
        sx={{
          overflow: 'hidden',
          ...(hovering && { outline: '2px dashed', outlineColor: 'primary.main' }),
        }}
      >
        {folder && (
          <Typography component="h2" variant="subtitle2" sx={PANEL_HEADING}>
            {folder.path}
          </Typography>
        )}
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
