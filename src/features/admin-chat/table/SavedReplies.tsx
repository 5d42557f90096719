import QuickreplyOutlined from '@mui/icons-material/QuickreplyOutlined';
import { ListItemText, Menu, MenuItem } from '@mui/material';
import { useRef, useState } from 'react';
import { useGetList, useTranslate } from 'react-admin';
import { MAX_PAGE_SIZE } from '../../../../core/wire';
import { messageOf } from '../../../api/messageOf';
import { IconAction } from '../../../ui/IconAction';

const ALL = {
  pagination: { page: 1, perPage: MAX_PAGE_SIZE },
  sort: { field: 'name', order: 'ASC' },
} as const;

interface Props {
  onChoose: (message: string) => void;
  /** Called once the menu has gone after a choice, and no longer holds the focus. */
  onChosen: () => void;
}

export function SavedReplies({ onChoose, onChosen }: Props) {
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const hasChosen = useRef(false);
  const { data, error } = useGetList<{ id: number; name: string; message: string }>(
    'saved-replies',
    ALL,
    { enabled: anchor !== undefined },
  );
  const label = translate('chatQueue.replies');
  const close = (message?: string) => {
    hasChosen.current = message !== undefined;
    setAnchor(undefined);
    if (message) onChoose(message);
  };
  return (
    <>
      <IconAction
        label={label}
        icon={QuickreplyOutlined}
        size="medium"
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      />
      <Menu
        // Not before it has its items, which decide its place and take the focus.
        open={anchor !== undefined && Boolean(data ?? error)}
        anchorEl={anchor}
        onClose={() => close()}
        slotProps={{
          list: { 'aria-label': label },
          paper: { sx: { width: 420, maxHeight: 400 } },
          transition: { onExited: () => hasChosen.current && onChosen() },
        }}
      >
        {data?.map(({ id, name, message }) => (
          <MenuItem key={id} sx={{ whiteSpace: 'normal' }} onClick={() => close(message)}>
            <ListItemText primary={name} secondary={message} sx={{ overflowWrap: 'anywhere' }} />
          </MenuItem>
        ))}
        {!data?.length && (
          <MenuItem sx={{ whiteSpace: 'normal' }} onClick={() => close()}>
            {error ? messageOf(error) : translate('chatQueue.noReplies')}
          </MenuItem>
        )}
      </Menu>
    </>
  );
}
