import FolderIcon from '@mui/icons-material/FolderOutlined';
import { Box } from '@mui/material';
import { SimpleTreeView } from '@mui/x-tree-view/SimpleTreeView';
import { TreeItem } from '@mui/x-tree-view/TreeItem';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Folder } from '../../../domain/published/folders';
import { allFolders } from './folders';

const branch = ({ name, path, subFolders, files }: Folder) => (
  <TreeItem
    key={path}
    itemId={path}
    label={
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, typography: 'body2', py: 0.25 }}>
        <FolderIcon sx={{ fontSize: 18, color: 'text.secondary' }} />
        <Box component="span" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
          {name}
        </Box>
        <Box component="span" sx={{ color: 'text.secondary' }}>
          {files.length || ''}
        </Box>
      </Box>
    }
  >
    {subFolders.map(branch)}
  </TreeItem>
);

interface Props {
  folders: Folder[];
  selected: string;
  onSelect: (path: string) => void;
}

export function FolderTree({ folders, selected, onSelect }: Props) {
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
      selectedItems={selected}
      onSelectedItemsChange={(_, path) => path && onSelect(path)}
    >
      {folders.map(branch)}
    </SimpleTreeView>
  );
}
