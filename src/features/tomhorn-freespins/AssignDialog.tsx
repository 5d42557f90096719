import { TextField } from '@mui/material';
import { useTranslate } from 'react-admin';
import { KINDS } from '../../../core/grants/columns';
import { faultText, readId, splitIds } from '../../../core/grants/readGrant';
import { totalsOf } from '../../../core/grants/totals';
import { plainDigits } from '../../../core/numbers';
import { asText, type Problems, type Values } from '../../../core/values';
import { textFieldProps } from '../../crud/inputs/InputProps';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import { GrantForm, type FormState, type Reading } from '../grants/form/GrantForm';
import { asOptions, useNames } from '../grants/options';
import { useCampaigns } from './useCampaigns';

const EMPTY = { campaign: '', currency: '', players: '' };

export default function AssignDialog({ onClose }: { onClose: () => void }) {
  const translate = useTranslate();
  const { campaigns, loading, failure } = useCampaigns();
  const allCurrencies = useNames('currencies');
  const campaignOf = (key: unknown) => campaigns.find(({ value }) => value === key);
  const labels = {
    campaign: translate('tomHorn.campaign'),
    currency: translate('freeSpins.fields.currency'),
    players: translate('tomHorn.players'),
  };

  function read(values: Values): Reading {
    const [campaign, players] = [campaignOf(values.campaign), splitIds(values.players)];
    const currency = asText(values.currency);
    const problems: Problems = {};
    const given = { campaign, currency, players: players.length };
    for (const name of ['campaign', 'currency', 'players'] as const) {
      if (!given[name]) problems[name] = translate('validation.required', { field: labels[name] });
    }
    for (const player of players) {
      const fault = readId(player);
      if (typeof fault === 'string')
        problems.players ??= faultText({ label: 'Players', type: 'id' }, player, fault);
    }
    const each = { currency, count: campaign?.count, stake: campaign?.stake };
    const [total] = totalsOf(players.map(() => each));
    return {
      problems,
      body: () => ({ players, ...campaign?.naming, currency }),
      cost: currency && total?.cost ? translate('freeSpins.total', { ...total }) : undefined,
    };
  }

  function inputs({ values, change, input }: FormState) {
    const { currencies = [], count, stake } = campaignOf(values.campaign) ?? {};
    const players = { ...input('players'), label: labels.players, required: true };
    function chooseCampaign(campaign: unknown) {
      const [currency = '', another] = campaignOf(campaign)?.currencies ?? [];
      change({ campaign, currency: another ? '' : currency });
    }
    return (
      <>
        <OptionSelect
          {...input('campaign')}
          required
          label={labels.campaign}
          hint={
            count && stake
              ? translate('tomHorn.terms', { count, stake: plainDigits(stake) })
              : undefined
          }
          options={campaigns}
          loading={loading}
          failure={failure ?? translate('tomHorn.noCampaigns')}
          onChange={chooseCampaign}
        />
        <OptionSelect
          {...input('currency')}
          {...(currencies.length > 0 ? { options: asOptions(currencies) } : allCurrencies)}
          required
          label={labels.currency}
        />
        <TextField
          {...textFieldProps({ ...players, hint: translate('tomHorn.playersHint') })}
          className="wide"
          multiline
          minRows={3}
          maxRows={10}
          value={asText(players.value)}
          onChange={(event) => players.onChange(event.target.value)}
        />
      </>
    );
  }

  return (
    <GrantForm
      title={translate('tomHorn.assign')}
      path={`${KINDS.campaign.path}/assign`}
      initial={EMPTY}
      read={read}
      inputs={inputs}
      onClose={onClose}
    />
  );
}
