import { Navigate, useSearchParams } from 'react-router';
import { objectIn } from '../../../core/json';
import { wholeMinute } from '../../../core/moments';
import { sameValue } from '../../../core/values';
import { EntityContext } from '../../crud/entity';
import { entityOf } from '../../crud/entityOf';
import { EntityList } from '../../crud/list/EntityList';
import { PageActions } from '../../ui/PageActions';
import { ExportButton } from './ExportButton';
import { HistoryFilters } from './HistoryFilters';
import { HistoryTable } from './HistoryTable';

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
          <ExportButton />
        </PageActions>
      </EntityList>
    </EntityContext>
  );
}
