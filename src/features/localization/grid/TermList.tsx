import Add from '@mui/icons-material/Add';
import {
  Box,
  Button,
  Checkbox,
  FormControlLabel,
  Paper,
  TextField,
  Typography,
} from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { ListBase, useListContext } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import type { Language } from '../../../../domain/localization/wire';
import { useObservable } from '../../../api/observable';
import { EntityContext } from '../../../crud/entity';
import { entityOf } from '../../../crud/entityOf';
import { Pager } from '../../../crud/list/Pager';
import { RowsContext, useListRows } from '../../../crud/list/useRows';
import { DialogHost } from '../../../crud/useDialog';
import { ChoiceField } from '../fields';
import { hiddenLanguages, useGroups, useLanguages } from '../lists';
import { useTexts } from '../useTexts';
import { TermDialog } from './TermDialog';
import { TermTable } from './TermTable';

const SEARCH_DELAY_MS = 300;

/** "Missing only" means missing in any of the `languages` on screen. */
function TermFilters({ languages }: { languages: Language[] }) {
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

// A failure is shown in the table, not as a toast.
const QUERY_OPTIONS = { onError: () => undefined };

function TermCard() {
  const { items, error } = useLanguages();
  const hidden = useObservable(hiddenLanguages);
  const shown = items.filter(({ code }) => !hidden.includes(code));
  const rows = useListRows();
  return (
    <RowsContext value={error ? { ...rows, rows: [], note: error.message, failed: true } : rows}>
      <Paper sx={{ overflow: 'hidden' }}>
        <TermFilters languages={shown} />
        <TermTable languages={shown} />
        <Pager />
      </Paper>
    </RowsContext>
  );
}

/** The grid of terms by language, a page at a time. */
export function TermList() {
  const [entity] = useState(() => entityOf('terms'));
  const { name, list } = entity.resource;
  return (
    <EntityContext value={entity}>
      <ListBase
        resource={name}
        perPage={list.pageSize}
        sort={list.sort}
        storeKey={false}
        queryOptions={QUERY_OPTIONS}
      >
        <DialogHost>
          <TermCard />
        </DialogHost>
      </ListBase>
    </EntityContext>
  );
}
