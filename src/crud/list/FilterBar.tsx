import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Search from '@mui/icons-material/Search';
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { isBlank, type Values } from '../../../core/values';
import { FilterInput } from './FilterInput';
import { useFilterDraft } from './useFilterDraft';
import { useRows } from './useRows';

interface Props {
  secrets: Values;
  onSecrets: (secrets: Values) => void;
}

export function FilterBar({ secrets, onSecrets }: Props) {
  const translate = useTranslate();
  const { isFetching } = useListContext();
  const { cancel } = useRows();
  const { filters, draft, problems, change, search, reset } = useFilterDraft(secrets, onSecrets);
  const [toggled, setToggled] = useState<boolean>();
  if (filters.length === 0) return null;

  const advanced = filters.filter((filter) => filter.advanced);
  // A filter that narrows the list is never out of sight.
  const inUse = advanced.some(({ name }) => !isBlank(draft[name]));
  const expanded = inUse || (toggled ?? false);
  return (
    <Box
      component="form"
      aria-label={translate('crud.filters')}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        search();
      }}
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'flex-start',
        gap: 1.5,
        p: 2,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      {filters
        .filter((filter) => expanded || !filter.advanced)
        .map((filter) => (
          <Box key={filter.name} sx={{ width: { xs: '100%', sm: 190 } }}>
            <FilterInput
              filter={filter}
              value={draft[filter.name]}
              error={problems[filter.name]}
              onChange={(value) => {
                if (filter.advanced) setToggled(true);
                change(filter, value);
              }}
            />
          </Box>
        ))}
      <Box
        sx={{
          display: 'flex',
          gap: { sm: 1 },
          '& .MuiButton-text': { minWidth: 0, px: { xs: 1, sm: 1.75 } },
        }}
      >
        <Button type="submit" variant="outlined" startIcon={<Search />}>
          {translate('crud.search')}
        </Button>
        <Button color="inherit" onClick={reset}>
          {translate('crud.reset')}
        </Button>
        {advanced.length > 0 && (
          <Button
            color="inherit"
            aria-expanded={expanded}
            disabled={inUse}
            endIcon={expanded ? <ExpandLess /> : <ExpandMore />}
            onClick={() => setToggled(!expanded)}
          >
            {translate('crud.advanced')}
          </Button>
        )}
        {/* It keeps its place while hidden, so that nothing moves when a search starts. */}
        <Button
          color="error"
          onClick={cancel}
          style={{ visibility: isFetching ? 'visible' : 'hidden' }}
        >
          {translate('ui.cancel')}
        </Button>
      </Box>
    </Box>
  );
}
