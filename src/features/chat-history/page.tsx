import { useListContext, useTranslate } from 'react-admin';
import { Navigate, useSearchParams } from 'react-router';
import { FieldInput } from '../../../core/fields/views';
import { objectIn } from '../../../core/json';
import { wholeMinute } from '../../../core/moments';
import type { Filter } from '../../../core/resource';
import { asList, asText, sameValue, type Values } from '../../../core/values';
import { useProvider } from '../../api/dataProvider';
import { saveFile } from '../../api/download';
import { boundsOf, withDates } from '../../api/periods';
import { serverNow } from '../../api/serverClock';
import { toast } from '../../api/toast';
import { EntityContext, entityOf, useEntity, useLabels } from '../../crud/entity';
import DateFilters from '../../crud/list/DateFilters';
import { EntityList } from '../../crud/list/EntityList';
import { FilterForm } from '../../crud/list/FilterForm';
import { ServerExport } from '../../crud/list/ServerExport';
import type { SaveExport } from '../../crud/list/useExport';
import { datesAt, fieldOfFilter, useFilterDraft } from '../../crud/list/useFilterDraft';
import { Can } from '../../ui/Can';
import { PageActions } from '../../ui/PageActions';
import { useDebugTools } from '../../ui/useDebugTools';
import { utcText } from '../admin-chat/parts';
import { HistoryTable } from './HistoryTable';

/** The resource has no references, so its filters get them here. */
const SELECTS: Partial<Record<string, string>> = { partners: 'operators', tableIds: 'tables' };

function HistoryFilters() {
  const { own } = useLabels();
  const rawValues = useDebugTools();
  const { filters, draft, problems, unsearched, change, search, reset } = useFilterDraft();

  function inputFor(filter: Filter) {
    const [{ name }, dates] = [filter, datesAt(filter, filters)];
    if (dates)
      return (
        dates[0] && <DateFilters key={name} filters={dates} {...{ draft, problems, change }} />
      );
    const field = { ...fieldOfFilter(filter), reference: SELECTS[name] };
    const input = {
      field,
      label: own(`filters.${name}`, filter.label),
      value: draft[name],
      error: problems[name],
      // An empty checkbox is no filter.
      onChange: (value: unknown) => change(filter, value === false ? undefined : value),
    };
    return <FieldInput key={name} {...input} rawValues={rawValues} />;
  }

  return (
    <FilterForm inputWidth={225} unsearched={unsearched} onSearch={search} onReset={reset}>
      {/* The period comes first, where it leaves no gap in a line. */}
      {filters.toSorted((a, b) => Number(!a.range) - Number(!b.range)).map(inputFor)}
    </FilterForm>
  );
}

const MAX_IDS_IN_NAME = 5;

/** Such as `chat_history_2026-03-02_09-30-00_table_101_operator_3_from_2026-03-01`. */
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
  return parts.filter(Boolean).join('_');
}

function ExportButton() {
  const translate = useTranslate();
  const [{ resource }, provider] = [useEntity(), useProvider()];
  const searched = useListContext().filterValues as Values;
  const save: SaveExport = async (signal, format) => {
    const filters = withDates(searched, boundsOf(resource.list));
    const file = await provider.getChatExport({ resource, filter: filters, format }, { signal });
    if (!file) return void toast.warning(translate('chatHistory.nothingToExport'));
    saveFile(`${fileNameOf(filters)}.${format}`, file.content);
    const { count: n } = file;
    toast.success(translate(n ? 'chatHistory.exported' : 'chatHistory.exportedWorkbook', { n }));
  };
  return <ServerExport save={save} label={translate('chatHistory.export')} />;
}

const HISTORY = entityOf('chat-history', {
  filters: HistoryFilters,
  table: HistoryTable,
  without: ['export'],
});

/** The list's own address for a link with `playerId` or `partner_id`. */
function searchOfLink(parameters: URLSearchParams): string | undefined {
  const [playerId, operator] = [parameters.get('playerId'), parameters.get('partner_id')];
  if (!playerId && !operator) return undefined;
  const filter = {
    ...(playerId && { playerId }),
    ...(operator && { partners: [/^\d+$/.test(operator) ? Number(operator) : operator] }),
  };
  return new URLSearchParams({ filter: JSON.stringify(filter) }).toString();
}

/** The address with its period as the pickers show it, if a link or a saved filter has it otherwise. */
function searchOfPeriod(parameters: URLSearchParams): string | undefined {
  const given = objectIn(parameters.get('filter')) ?? {};
  const filter = { ...given };
  for (const { name, range } of HISTORY.resource.list.filters) {
    const moment = range && wholeMinute(given[name], range);
    if (moment) filter[name] = moment;
  }
  if (sameValue(filter, given)) return undefined;
  const others = Object.fromEntries(parameters);
  return new URLSearchParams({ ...others, filter: JSON.stringify(filter) }).toString();
}

export default function ChatHistoryPage() {
  const [parameters] = useSearchParams();
  const search = searchOfLink(parameters) ?? searchOfPeriod(parameters);
  if (search) return <Navigate replace to={{ pathname: '/chat-history', search }} />;
  return (
    <EntityContext value={HISTORY}>
      <EntityList>
        <PageActions>
          <Can verb="export" on="/chat-history">
            <ExportButton />
          </Can>
        </PageActions>
      </EntityList>
    </EntityContext>
  );
}
