import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useListContext, useTranslate } from 'react-admin';
import { CSV_TYPE, writeCsv } from '../../../core/files/writeCsv';
import type { Resource } from '../../../core/resource';
import { asList, asText, pick, type Values } from '../../../core/values';
import { CHAT_CSV_HEADER, chatCsvRow } from '../../../domain/live/chatCsv';
import { hasCapability } from '../../api/capabilities';
import { saveFile } from '../../api/download';
import { ApiError, request } from '../../api/http';
import { serverNow } from '../../api/serverClock';
import { fetchAll } from '../../api/wireLists';
import { useEntity } from '../../crud/entity';
import { useExportOfScreen } from '../../crud/list/unsearched';
import { toast } from '../../ui/toast';
import { useCancellable } from '../../ui/useCancellable';
import { utcText } from '../admin-chat/time';

interface CsvFile {
  content: Blob;
  count: number;
}

const MAX_IDS_IN_NAME = 5;
const [QUOTE, LINE_FEED] = [0x22, 0x0a];

/** Such as `chat_history_2026-03-02_09-30-00_table_101_operator_3_from_2026-03-01.csv`. */
function fileNameOf({ tableIds, partners, startDate, endDate }: Values): string {
  const ids = (noun: string, list: unknown[]) =>
    list.length > MAX_IDS_IN_NAME
      ? `${list.length}-${noun}s`
      : list.length > 0 && `${noun}_${list.map(asText).join('-')}`;
  const day = (edge: string, date: unknown) =>
    Boolean(date) && `${edge}_${utcText(date).slice(0, 10)}`;
  const parts = [
    'chat_history',
    utcText(serverNow()).replace(' ', '_').replaceAll(':', '-'),
    ids('table', asList(tableIds)),
    ids('operator', asList(partners)),
    day('from', startDate),
    day('to', endDate),
  ];
  return `${parts.filter(Boolean).join('_')}.csv`;
}

/** The rows under the header. A line break inside quotes belongs to a message. */
async function countRows(file: Blob): Promise<number> {
  let [lines, quoted] = [0, false];
  for (const byte of new Uint8Array(await file.arrayBuffer())) {
    if (byte === QUOTE) quoted = !quoted;
    else if (byte === LINE_FEED && !quoted) lines += 1;
  }
  return lines - 1;
}

async function fromServer(query: Values, signal: AbortSignal): Promise<CsvFile | undefined> {
  try {
    const content = (await request('/chat-history/export', {
      query,
      signal,
      reply: 'blob',
    })) as Blob;
    return { content, count: await countRows(content) };
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  }
}

async function fromPages(resource: Resource, query: Values, signal: AbortSignal) {
  // Oldest first, so that new messages do not shift the pages that are still to come.
  const rows = await fetchAll(resource, { ...query, orderBy: 'date', direction: 'ASC' }, signal);
  if (rows.length === 0) return undefined;
  const text = writeCsv(CHAT_CSV_HEADER, rows.reverse().map(chatCsvRow));
  return { content: new Blob([text], { type: CSV_TYPE }), count: rows.length };
}

/** All matching messages, newest first, if there are any. */
function exportFile(
  resource: Resource,
  filters: Values,
  signal: AbortSignal,
): Promise<CsvFile | undefined> {
  const offered = resource.list.filters.filter(({ extra }) => !extra || hasCapability('extras'));
  const query = pick(
    filters,
    offered.map(({ name }) => name),
  );
  return hasCapability('live') ? fromServer(query, signal) : fromPages(resource, query, signal);
}

/** Exports what the filters on screen match. Cancel, or leaving the page, ends it. */
export function ExportButton() {
  const translate = useTranslate();
  const { resource } = useEntity();
  const filters = useListContext().filterValues as Values;
  const { running, start, cancel } = useCancellable(async (signal) => {
    const file = await exportFile(resource, filters, signal);
    if (!file) {
      toast.warning(translate('chatHistory.nothingToExport'));
      return;
    }
    saveFile(fileNameOf(filters), file.content);
    toast.success(translate('chatHistory.exported', { n: file.count }));
  });
  const searchAndStart = useExportOfScreen(start);

  return (
    <>
      {running && (
        <Button color="error" onClick={cancel}>
          {translate('ui.cancel')}
        </Button>
      )}
      <Button
        variant="outlined"
        startIcon={<Download />}
        loading={running}
        loadingPosition="start"
        onClick={searchAndStart}
      >
        {translate('chatHistory.export')}
      </Button>
    </>
  );
}
