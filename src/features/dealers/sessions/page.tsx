import { Chip, Link } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { formatTime } from '../../../../core/fields/date/kind';
import { asText } from '../../../../core/values';
import { EntityContext, entityOf, useEntity, type RecordProps } from '../../../crud/entity';
import { EntityList } from '../../../crud/list/EntityList';
import { HistoryContext } from '../../../crud/list/RowActions';
import { Blank, Value } from '../../../crud/list/Value';
import { recordLink } from '../../../crud/tools/links';

function Kind({ record }: RecordProps) {
  const field = useEntity().resource.fields.find(({ name }) => name === 'kind');
  const label = field && <Value field={field} value={record.kind as unknown} />;
  return record.kind === 'gap' ? <Chip label={label} color="warning" variant="outlined" /> : label;
}

function Dealer({ record }: RecordProps) {
  const name = asText(record.dealerName);
  if (!record.dealerId) return name || <Blank />;
  return (
    <Link component={RouterLink} to={recordLink('/dealers', asText(record.dealerId))}>
      {name}
    </Link>
  );
}

function End({ record }: RecordProps) {
  const translate = useTranslate();
  return record.endedAt ? formatTime(asText(record.endedAt)) : translate('dealers.ongoing');
}

const SESSIONS = entityOf('dealer-sessions', {
  cells: { kind: Kind, dealerName: Dealer, endedAt: End },
  exportedWith: { dealerName: ['dealerId'] },
});

export default function DealerSessionsPage() {
  return (
    <EntityContext value={SESSIONS}>
      {/* Nobody changes a session, so it has no history. */}
      <HistoryContext value={undefined}>
        <EntityList />
      </HistoryContext>
    </EntityContext>
  );
}
