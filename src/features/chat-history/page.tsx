import { Navigate, useSearchParams } from 'react-router';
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

export default function ChatHistoryPage() {
  const [parameters] = useSearchParams();
  const search = searchOfLink(parameters);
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
