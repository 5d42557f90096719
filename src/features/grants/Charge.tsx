import { Alert, Link } from '@mui/material';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { Link as RouterLink, useSearchParams } from 'react-router';
import { CAMPAIGNS_PAGE } from '../../../domain/campaigns/wire';
import { useCan } from '../../api/authProvider';
import { campaignPage, inEuros, useSummary, useText } from '../campaigns/parts';

export const useCanCharge = () => useCan('getCampaignSummary', CAMPAIGNS_PAGE);

const Preset = createContext<number | undefined>(undefined);

/** The record of `/campaigns` that a form or an import starts with. */
export const usePresetCampaign = () => use(Preset);

/** Around a provider's screen. A link with `?campaign=` has it grant for that campaign. */
export function ChargedScreen({ children }: { children: ReactNode }) {
  const [text, [address, setAddress], canCharge] = [useText(), useSearchParams(), useCanCharge()];
  // Kept, since the list rewrites the address.
  const [id] = useState(() => (canCharge && Number(address.get('campaign'))) || undefined);
  // After a reload, a grant must not go outside the budget unnoticed.
  useEffect(() => {
    if (id && !address.has('campaign'))
      setAddress([...address, ['campaign', `${id}`]], { replace: true });
  }, [id, address, setAddress]);
  const { data, failure } = useSummary(id);
  return (
    <Preset value={id}>
      {id && (data ?? failure) && (
        <Alert severity={data ? 'info' : 'error'} sx={{ mb: 2, overflowWrap: 'anywhere' }}>
          {data ? text('preset', { name: data.name, left: inEuros(data.leftEUR) }) : failure}{' '}
          <Link component={RouterLink} to={data ? campaignPage(id) : CAMPAIGNS_PAGE}>
            {text(data ? 'back' : 'all')}
          </Link>
        </Alert>
      )}
      {children}
    </Preset>
  );
}
