import type { SvgIconComponent } from '@mui/icons-material';
import Bookmark from '@mui/icons-material/Bookmark';
import BookmarkBorder from '@mui/icons-material/BookmarkBorder';
import Close from '@mui/icons-material/Close';
import Download from '@mui/icons-material/FileDownloadOutlined';
import Link from '@mui/icons-material/Link';
import ViewColumn from '@mui/icons-material/ViewColumnOutlined';
import { Box, Button, Typography, type ButtonProps } from '@mui/material';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Exported } from '../../api/calls/audit';
import { offers, useProvider } from '../../api/dataProvider';
import { saveFile } from '../../api/download';
import { sheetBlob } from '../../api/saveSheet';
import { serverNow } from '../../api/serverClock';
import { toast } from '../../api/toast';
import { formatCount, useCount } from '../../ui/format';
import { FormatChoice } from '../../ui/FormatChoice';
import { Inline, UNDERLINED } from '../../ui/layout';
import { useExport } from '../list/useExport';
import { useCopyLink } from './links';
import type { LabelledColumn, PanelProps } from './panels';
import { useListPath, useSavedFilters } from './preferences';

type ToolButtonProps = ButtonProps & {
  label: string;
  icon: SvgIconComponent;
  keepsLabel?: boolean;
};

/** A quiet button above a list. On a phone it is only its icon. */
const ToolButton = ({ label, icon: Icon, keepsLabel, ...props }: ToolButtonProps) => (
  <Button
    size="small"
    color="secondary"
    aria-label={label}
    sx={{ gap: 0.75, minWidth: 36, minHeight: 32, px: 1, flexShrink: keepsLabel ? 1 : 0 }}
    {...props}
  >
    <Icon sx={{ fontSize: 18 }} />
    <Typography
      component="span"
      variant="inherit"
      noWrap
      sx={{ display: { xs: keepsLabel ? 'block' : 'none', sm: 'block' }, fontWeight: 500 }}
    >
      {label}
    </Typography>
  </Button>
);

type PanelButtonProps = ToolButtonProps & { panel: (props: PanelProps) => ReactNode };

function PanelButton({ panel, ...button }: PanelButtonProps) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <ToolButton
        {...button}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Suspense>{anchor && panel({ anchor, onClose: () => setAnchor(undefined) })}</Suspense>
    </>
  );
}

const ColumnsPanel = lazy(async () => ({ default: (await import('./panels')).ColumnsPanel }));
const FiltersPanel = lazy(() => import('./FiltersPanel'));

/** The table learns of the choice from `useColumnChoice`. */
export function ColumnsButton({ columns }: { columns: LabelledColumn[] }) {
  const translate = useTranslate();
  return (
    <PanelButton
      label={translate('listTools.columns')}
      icon={ViewColumn}
      panel={(panel) => <ColumnsPanel {...panel} columns={columns} />}
    />
  );
}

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

type SavedProps = Props & Required<Pick<Props, 'onApply'>>;

export function SavedFilters({ parameters, hasSecrets, onApply }: SavedProps) {
  const translate = useTranslate();
  const kept = Object.entries(parameters).filter(([name]) => name !== 'page');
  const search = new URLSearchParams(kept).toString();
  const { own, shared } = useSavedFilters();
  const current = [...own, ...shared].find((each) => !hasSecrets && each.search === search);
  const title = translate('listTools.savedFilters');
  return (
    <PanelButton
      keepsLabel
      label={current?.name ?? title}
      aria-label={current ? `${title}: ${current.name}` : title}
      icon={current ? Bookmark : BookmarkBorder}
      color={current ? 'primary' : 'secondary'}
      panel={(panel) => <FiltersPanel {...panel} {...{ search, hasSecrets, onApply }} />}
    />
  );
}

/** The line between a list's filters and its rows. */
/** `onMatches` are buttons that act on all that the filters match. */
export function Toolbar({ children, onMatches, ...props }: Props & { onMatches?: ReactNode }) {
  const translate = useTranslate();
  const path = useListPath();
  const copyLink = useCopyLink();

  function copy(button: HTMLElement) {
    const search = new URLSearchParams(props.parameters).toString();
    copyLink(search ? `${path}?${search}` : path, button);
    if (props.hasSecrets) toast.info(translate('listTools.secretsLeftOut'));
  }
  return (
    <Inline
      sx={{ flexWrap: onMatches ? 'wrap' : 'nowrap', gap: 0.25, px: 1, py: 0.5, ...UNDERLINED }}
    >
      {props.onApply && <SavedFilters {...props} onApply={props.onApply} />}
      {onMatches && <Inline sx={{ ml: 1, gap: '0 12px' }}>{onMatches}</Inline>}
      <Box sx={{ flexGrow: 1 }} />
      <ToolButton
        label={translate('listTools.copyLink')}
        icon={Link}
        onClick={(event) => copy(event.currentTarget)}
      />
      {children}
    </Inline>
  );
}

export interface Sheet {
  header: string[];
  rows: unknown[][];
}

/** Reads all matching rows, and reports after each page. */
export type ReadSheet = (
  signal: AbortSignal,
  onProgress: (count: number, total?: number) => void,
) => Promise<Sheet>;

/** Such as `operators_2026-03-02_09-30-00`. */
function fileNameOf(name: string): string {
  const time = new Date(serverNow()).toISOString().slice(0, 19);
  return `${name}_${time.replace('T', '_').replaceAll(':', '-')}`;
}

interface ExportProps {
  read: ReadSheet;
  of: Exported;
  disabled?: boolean;
}

/** While it runs, it shows how far it is and cancels. Leaving the page cancels too. */
export function ExportButton({ read, of: exported, disabled }: ExportProps) {
  const [translate, counted] = [useTranslate(), useCount()];
  const name = useListPath().slice(1).replaceAll('/', '-');
  const provider = useProvider();
  const [progress, setProgress] = useState('');

  const { running, cancel, start } = useExport(async (signal, format) => {
    const totals = new Set<number>();
    let readSoFar = 0;
    setProgress(translate('listTools.exporting'));
    const { header, rows } = await read(signal, (done, total) => {
      readSoFar = done;
      if (total !== undefined) totals.add(total);
      const [count, of] = [formatCount(done), total === undefined ? '…' : formatCount(total)];
      setProgress(translate('listTools.exportProgress', { count, total: of }));
    });
    if (signal.aborted) return;
    if (rows.length === 0) return void toast.warning(translate('listTools.nothingToExport'));
    const file = await sheetBlob(name, format, header, rows);
    // First, so that no file is left without its entry.
    if (offers('recordExport'))
      await provider.recordExport({ ...exported, columns: header, rows: rows.length }, { signal });
    saveFile(`${fileNameOf(name)}.${format}`, file);
    // A row that is added or removed between two pages shifts the others.
    if ([...totals].every((total) => total === readSoFar))
      toast.success(counted('listTools.exported', rows.length));
    else toast.warning(counted('listTools.exportShifted', rows.length), { sticky: true });
  });
  const label = translate('listTools.export');

  // One button in both states, so that it keeps the focus.
  const button: ToolButtonProps = running
    ? {
        keepsLabel: true,
        color: 'primary',
        label: progress,
        'aria-label': `${translate('listTools.cancelExport')}: ${progress}`,
        icon: Close,
      }
    : { label, icon: Download, disabled };
  return (
    <FormatChoice
      label={label}
      size="small"
      color="secondary"
      disabled={disabled || running}
      onChoose={start}
    >
      <ToolButton
        {...button}
        // The second half of a double click must not cancel what the first began.
        onClick={({ detail }) => detail < 2 && (running ? cancel() : start('csv'))}
      />
    </FormatChoice>
  );
}
