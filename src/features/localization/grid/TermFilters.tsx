import Add from '@mui/icons-material/Add';
import { Box, Button, Checkbox, FormControlLabel, TextField, Typography } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { useListContext } from 'react-admin';
import type { Language } from '../../../../domain/localization/wire';
import { asText, type Values } from '../../../../core/values';
import { ChoiceField } from '../ChoiceField';
import { useGroups } from '../useItems';
import { useTexts } from '../useTexts';
import { TermDialog } from './TermDialog';

const SEARCH_DELAY_MS = 300;

/** "Missing only" means missing in any of the `languages` on screen. */
export function TermFilters({ languages }: { languages: Language[] }) {
  const text = useTexts();
  const list = useListContext();
  const groups = useGroups().items;
  const filters = list.filterValues as Values;
  const change = (values: Values) => list.setFilters({ ...filters, ...values });
  const [adding, setAdding] = useState(false);

  // Null while the input follows the address, which Back and Forward can change.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === asText(filters.search)) setTyped(null);
  const apply = useEffectEvent(change);
  useEffect(() => {
    if (typed === null) return undefined;
    const timer = setTimeout(() => apply({ search: typed }), SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const [missing, shown] = [asText(filters.missing), languages.map(({ id }) => id).join()];
  useEffect(() => {
    if (missing && shown && missing !== shown) apply({ missing: shown });
  }, [missing, shown]);

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, p: 2 }}>
      <TextField
        type="search"
        label={text('grid.search')}
        value={typed ?? asText(filters.search)}
        onChange={(event) => setTyped(event.target.value)}
        sx={{ width: { xs: '100%', sm: 230 } }}
      />
      <Box sx={{ width: { xs: '100%', sm: 190 } }}>
        <ChoiceField
          label={text('grid.group')}
          none={text('grid.allGroups')}
          choices={groups.map(({ name, terms }) => [name, `${name} (${terms})`])}
          value={asText(filters.group)}
          onChange={(group) => change({ group })}
        />
      </Box>
      <FormControlLabel
        label={text('grid.missingOnly')}
        sx={{ ml: 0, mr: 'auto' }}
        control={
          <Checkbox
            checked={missing !== ''}
            onChange={(_, checked) => change({ missing: checked ? shown : '' })}
          />
        }
      />
      <Typography
        variant="caption"
        sx={{ color: 'text.secondary', display: { xs: 'none', lg: 'block' } }}
      >
        {text('grid.keys')}
      </Typography>
      <Button variant="outlined" startIcon={<Add />} onClick={() => setAdding(true)}>
        {text('grid.addTerm')}
      </Button>
      {adding && (
        <TermDialog
          onClose={() => setAdding(false)}
          // Among thousands, the new row would otherwise be on some other page.
          onSaved={(key) => list.setFilters({ search: key })}
        />
      )}
    </Box>
  );
}
