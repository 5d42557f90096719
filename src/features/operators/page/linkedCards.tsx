import { Box, Button, Chip } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { AUDIT_PAGE } from '../../../../core/audit/wire';
import { formatTime } from '../../../../core/fields/date/kind';
import { asText } from '../../../../core/values';
import { eventName } from '../../../../domain/auditSubjects';
import { KINDS } from '../../../../domain/grants/columns';
import { useCan } from '../../../api/authProvider';
import { EntityContext, entityOf } from '../../../crud/entity';
import { filteredList, recordLink } from '../../../crud/tools/links';
import { inOwnWords } from '../../../i18n/language';
import { formatCount, useCount } from '../../../ui/format';
import { Inline, Muted } from '../../../ui/layout';
import { EntryTable, useEntries } from '../../audit/EntryTable';
import { DeliveryBadge } from '../../grants/list/GrantTable';
import { PlayerLink } from '../../players/PlayerLink';
import { Card, Facts, Finding, LIST, To, useFieldFacts, useText, type PartProps } from './parts';

// The cards of what other pages hold. The server leaves out a part that the user may not read.

const CONTACT = ['displayName', 'businessName', 'contactPerson', 'contactEmail'];

const Contact = ({ partner }: { partner: RaRecord }) => (
  <Facts facts={useFieldFacts()(partner, CONTACT)} />
);

export function PartnerCard({ summary: { partner } }: PartProps) {
  const [text, entity] = [useText(), useMemo(() => entityOf('partners'), [])];
  if (partner === undefined) return null;
  const id = asText(partner?.id);
  const link = partner && <To to={recordLink('/partners', id)}>{text('openPartner')}</To>;
  return (
    <Card title={text('partner')} action={link}>
      <EntityContext value={entity}>
        {partner ? <Contact partner={{ ...partner, id }} /> : <Muted>{text('none')}</Muted>}
      </EntityContext>
    </Card>
  );
}

export function BackOperatorCard({ operator, summary: { backOperator: copy } }: PartProps) {
  const text = useText();
  if (copy === undefined) return null;
  const link = <To to={recordLink('/engine-operators', operator.id)}>{text('openSettings')}</To>;
  return (
    <Card title={text('checks.backOperator')} action={copy && link}>
      <Finding tone={copy?.inStep ? 'success' : 'error'}>
        {text(copy ? (copy.inStep ? 'inStep' : 'outOfStep') : 'none')}
      </Finding>
    </Card>
  );
}

const FIRST_SHOWN = 12;

/** The first few, and the rest on request. */
function Chips({ children }: { children: ReactNode[] }) {
  const [translate, counted, text] = [useTranslate(), useCount(), useText()];
  const [showsAll, setShowsAll] = useState(false);
  if (children.length === 0) return <Muted>{text('none')}</Muted>;
  return (
    <Inline>
      {showsAll ? children : children.slice(0, FIRST_SHOWN)}
      {children.length > FIRST_SHOWN && (
        <Button size="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll
            ? translate('overview.showFewer')
            : counted('overview.showAll', children.length)}
        </Button>
      )}
    </Inline>
  );
}

const chip = (key: string | number, label: string, lack?: string | false) => (
  <Chip
    key={key}
    variant="outlined"
    color={lack ? 'error' : 'default'}
    label={lack ? `${label} · ${lack}` : label}
  />
);

export function TablesCard({ operator, summary: { tables } }: PartProps) {
  const text = useText();
  const seesLimits = useCan('show', '/limits');
  const coverage = <To to={`/limits/coverage?operator=${operator.id}`}>{text('openCoverage')}</To>;
  const covered = tables.filter(({ limits }) => limits);
  const bareFirst = [...tables.filter(({ limits }) => !limits), ...covered];
  return (
    <Card title={text('lobby')} action={seesLimits && coverage}>
      {seesLimits && <div>{text('covered', { done: covered.length, total: tables.length })}</div>}
      <Chips>
        {bareFirst.map(({ tableId, name, limits }) =>
          chip(tableId, `${name} (${tableId})`, limits === 0 && text('noLimit')),
        )}
      </Chips>
    </Card>
  );
}

export function CurrenciesCard({ operator, summary: { currencies } }: PartProps) {
  const text = useText();
  if (!currencies) return null;
  const link = (
    <To to={filteredList('/limits', { partnerId: [operator.id] })}>{text('openLimits')}</To>
  );
  return (
    <Card title={text('currencies')} action={link}>
      <Chips>
        {currencies.map(({ code, limits, rate = 'fresh' }) =>
          chip(code, `${code}: ${formatCount(limits)}`, rate !== 'fresh' && text(`rates.${rate}`)),
        )}
      </Chips>
    </Card>
  );
}

export function GrantsCard({ operator, summary: { grants } }: PartProps) {
  const text = useText();
  if (!grants) return null;
  return (
    <Card title={text('grants')}>
      {grants.length === 0 ? (
        <Muted>{text('none')}</Muted>
      ) : (
        <Box component="ul" sx={LIST}>
          {grants.map(({ id, kind, terms, delivery, createdAt }) => (
            <Inline component="li" key={id} sx={{ rowGap: 0 }}>
              <To to={KINDS[kind].page}>{inOwnWords(KINDS[kind].label)}</To>
              <Box sx={{ flex: 'auto' }}>
                <PlayerLink operatorId={operator.id} playerId={terms.playerId}>
                  {eventName(`${kind}-grants`, terms)}
                </PlayerLink>
              </Box>
              <Muted>{formatTime(createdAt)}</Muted>
              <DeliveryBadge row={{ delivery }} />
            </Inline>
          ))}
        </Box>
      )}
    </Card>
  );
}

export function HistoryCard({ operator }: { operator: RaRecord }) {
  const translate = useTranslate();
  const filter = { resource: 'operators', key: asText(operator.id) };
  const read = useEntries(filter, { page: 1, perPage: 5 });
  const log = `${AUDIT_PAGE}?${new URLSearchParams(filter).toString()}`;
  return (
    <Card title={translate('crud.history')} action={<To to={log}>{translate('audit.openLog')}</To>}>
      <Box sx={{ mx: { xs: -2, sm: -2.5 } }}>
        <EntryTable entries={read.data?.items} read={read} empty="audit.noHistory" />
      </Box>
    </Card>
  );
}
