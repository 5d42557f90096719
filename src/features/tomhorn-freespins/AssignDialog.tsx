import { useTranslate } from 'react-admin';
import { valueFault } from '../../../core/faults/validation';
import { TextInput } from '../../../core/fields/text/view';
import { textOf } from '../../../core/loose';
import { asText, type Values } from '../../../core/values';
import { ASSIGN_COLUMNS, KINDS } from '../../../domain/grants/columns';
import { isAsked, readGrant, readPlayers, splitIds } from '../../../domain/grants/readGrant';
import { totalsOf } from '../../../domain/grants/totals';
import { catalog } from '../../../resources/catalog';
import { useCan } from '../../api/authProvider';
import { useRead } from '../../api/useRead';
import { OptionSelect, RecordSelect } from '../../crud/inputs/OptionSelect';
import { GrantForm, type FormState, type Reading } from '../grants/form/GrantForm';
import { AmountInputs } from '../grants/form/inputs';
import { useFactLabel } from '../grants/list/GrantTable';
import { isOpen } from '../grants/list/useGrantList';
import { asOptions } from '../grants/options';

/** The campaigns that players can join, each also as a select's option. */
function useCampaigns() {
  const hasLedger = useCan('hasLedger');
  const listing = { path: KINDS.campaign.path, query: { delivery: 'delivered' } };
  const { data, failure } = useRead('getAllGrants', listing, { gcTime: 0 });
  const campaigns = (data ?? []).filter(isOpen).map((row) => ({
    // Two operators' campaigns may share a code.
    value: asText(hasLedger ? row.id : row.code),
    label: asText(row.name) || asText(row.code),
    hint: textOf([row.code, row.operatorName].filter(Boolean)),
    naming: { campaign: row.code, ...(hasLedger && { campaignId: row.id }) },
    currencies: splitIds(row.currencies),
    amounts: {
      type: row.type === 'variable' ? row.type : 'regular',
      count: textOf(row.count),
      stake: textOf(row.coinSize),
      value: textOf(row.value),
    },
  }));
  return { campaigns, loading: !data && !failure, failure };
}

const LINES = { kind: 'text', editor: 'multiline' } as const;
const EMPTY = { campaign: '', currency: '', players: '', type: 'regular' };

const amountsIn = (values: Values) => ASSIGN_COLUMNS.filter((column) => isAsked(column, values));

export default function AssignDialog({ onClose }: { onClose: () => void }) {
  const translate = useTranslate();
  const hasLedger = useCan('hasLedger');
  const { campaigns, loading, failure } = useCampaigns();
  const campaignOf = (key: unknown) => campaigns.find(({ value }) => value === key);
  const labels = {
    campaign: translate('tomHorn.campaign'),
    currency: useFactLabel()({ name: 'currency' }),
    players: translate('tomHorn.players'),
  };

  function read(values: Values): Reading {
    const campaign = campaignOf(values.campaign);
    const { players, problem } = readPlayers(values.players);
    const currency = asText(values.currency);
    // With the bundled server the amounts come with the campaign, and cannot be typed.
    const { terms, problems } = readGrant(hasLedger && !campaign ? [] : ASSIGN_COLUMNS, values);
    const given = { campaign, currency, players: players.length };
    for (const name of ['campaign', 'currency', 'players'] as const) {
      if (!given[name]) problems[name] = valueFault('required', labels[name]);
    }
    if (problem) problems.players = problem;
    const [total] = totalsOf(players.map(() => ({ ...terms, currency })));
    return {
      problems,
      body: () => ({ players, ...campaign?.naming, ...terms, currency }),
      cost: currency && total?.cost ? translate('freeSpins.total', { ...total }) : undefined,
    };
  }

  function inputs(form: FormState) {
    const { values, change, input } = form;
    const { currencies = [] } = campaignOf(values.campaign) ?? {};
    const players = { label: labels.players, hint: translate('tomHorn.playersHint') };
    function chooseCampaign(campaign: unknown) {
      const chosen = campaignOf(campaign);
      const [currency = '', another] = chosen?.currencies ?? [];
      const amounts = chosen?.amounts ?? { type: 'regular', count: '', stake: '', value: '' };
      change({ campaign, currency: another ? '' : currency, ...amounts });
    }
    const fixed = { ...form, input: (name: string) => ({ ...input(name), disabled: true }) };
    return (
      <>
        <OptionSelect
          {...input('campaign')}
          required
          label={labels.campaign}
          hint={hasLedger ? translate('tomHorn.sameForAll') : undefined}
          options={campaigns}
          loading={loading}
          failure={failure ?? translate('tomHorn.noCampaigns')}
          onChange={chooseCampaign}
        />
        <RecordSelect
          {...input('currency')}
          fixed={asOptions(currencies)}
          resource={currencies.length > 0 ? undefined : catalog.get('currencies')}
          required
          label={labels.currency}
        />
        <AmountInputs kind="campaign" columns={amountsIn(values)} form={hasLedger ? fixed : form} />
        <div className="wide">
          <TextInput {...input('players')} {...players} required field={LINES} />
        </div>
      </>
    );
  }

  return (
    <GrantForm
      title={translate('tomHorn.assign')}
      kind="campaign"
      verb="assign"
      initial={EMPTY}
      read={read}
      inputs={inputs}
      onClose={onClose}
    />
  );
}
