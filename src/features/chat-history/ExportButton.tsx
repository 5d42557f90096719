import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useListContext, useTranslate } from 'react-admin';
import { asList, asText, type Values } from '../../../core/values';
import { useProvider } from '../../api/dataProvider';
import { saveFile } from '../../api/download';
import { serverNow } from '../../api/serverClock';
import { useEntity } from '../../crud/entity';
import { useExportOfScreen } from '../../crud/list/unsearched';
import { toast } from '../../ui/toast';
import { useCancellable } from '../../ui/useCancellable';
import { utcText } from '../admin-chat/parts';

const MAX_IDS_IN_NAME = 5;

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

/** Exports what the filters on screen match. Cancel, or leaving the page, ends it. */
export function ExportButton() {
  const translate = useTranslate();
  const [{ resource }, provider] = [useEntity(), useProvider()];
  const filters = useListContext().filterValues as Values;
  const { running, start, cancel } = useCancellable(async (signal) => {
    const file = await provider.getChatExport({ resource, filter: filters }, { signal });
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
