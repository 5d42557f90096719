import type { SvgIconComponent } from '@mui/icons-material';
import Bookmark from '@mui/icons-material/Bookmark';
import BookmarkBorder from '@mui/icons-material/BookmarkBorder';
import Link from '@mui/icons-material/Link';
import ViewColumn from '@mui/icons-material/ViewColumnOutlined';
import { Box, Button, type ButtonProps } from '@mui/material';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { toast } from '../../api/toast';
import { useCopyLink } from './links';
import type { LabelledColumn } from './panels';
import { useListPath, useSavedFilters } from './preferences';

type ToolButtonProps = {
  label: string;
  icon: SvgIconComponent;
  keepsLabel?: boolean;
} & ButtonProps;

/** A quiet button above a list. On a phone it is only its icon. */
export const ToolButton = ({ label, icon: Icon, keepsLabel, ...props }: ToolButtonProps) => (
  <Button
    size="small"
    color="secondary"
    aria-label={label}
    sx={{ gap: 0.75, minWidth: 36, minHeight: 32, px: 1, flexShrink: keepsLabel ? 1 : 0 }}
    {...props}
  >
    <Icon sx={{ fontSize: 18 }} />
    <Box
      component="span"
      sx={{
        display: { xs: keepsLabel ? 'block' : 'none', sm: 'block' },
        fontWeight: 500,
        overflow: 'hidden',
        textOverflow: 'ellipsis',
        whiteSpace: 'nowrap',
      }}
    >
      {label}
    </Box>
  </Button>
);

const ColumnsPanel = lazy(() => import('./panels').then((all) => ({ default: all.ColumnsPanel })));

/** The table learns of the choice from `useColumnChoice`. */
export function ColumnsButton({ columns }: { columns: LabelledColumn[] }) {
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <ToolButton
        label={translate('listTools.columns')}
        icon={ViewColumn}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Suspense>
        {anchor && (
          <ColumnsPanel anchor={anchor} columns={columns} onClose={() => setAnchor(undefined)} />
        )}
      </Suspense>
    </>
  );
}

const SavedFiltersPanel = lazy(() =>
  import('./panels').then((all) => ({ default: all.SavedFiltersPanel })),
);

interface Props {
  /** What reproduces the list, with no secret among it. */
  parameters: Record<string, string>;
  /** The list is also narrowed by a secret. */
  hasSecrets?: boolean;
  /** Shows a saved filter. Without it, none can be saved. */
  onApply?: (search: string) => void;
  /** Further tools. */
  children?: ReactNode;
}

function SavedFilters({
  parameters,
  hasSecrets,
  onApply,
}: Props & Required<Pick<Props, 'onApply'>>) {
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const kept = Object.entries(parameters).filter(([name]) => name !== 'page');
  const search = new URLSearchParams(kept).toString();
  const current = useSavedFilters().saved.find((each) => !hasSecrets && each.search === search);
  const title = translate('listTools.savedFilters');
  return (
    <>
      <ToolButton
        keepsLabel
        label={current?.name ?? title}
        aria-label={current ? `${title}: ${current.name}` : title}
        aria-haspopup="dialog"
        icon={current ? Bookmark : BookmarkBorder}
        color={current ? 'primary' : 'secondary'}
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Suspense>
        {anchor && (
          <SavedFiltersPanel
            {...{ anchor, search, hasSecrets, onApply }}
            onClose={() => setAnchor(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}

/** The line between a list's filters and its rows. */
export function Toolbar({ children, onApply, ...props }: Props) {
  const translate = useTranslate();
  const path = useListPath();
  const copyLink = useCopyLink();

  function copy(button: HTMLElement) {
    const search = new URLSearchParams(props.parameters).toString();
    copyLink(search ? `${path}?${search}` : path, button);
    if (props.hasSecrets) toast.info(translate('listTools.secretsLeftOut'));
  }
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 0.25,
        px: 1,
        py: 0.5,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      {onApply && <SavedFilters {...props} onApply={onApply} />}
      <Box sx={{ flexGrow: 1 }} />
      <ToolButton
        label={translate('listTools.copyLink')}
        icon={Link}
        onClick={(event) => copy(event.currentTarget)}
      />
      {children}
    </Box>
  );
}
