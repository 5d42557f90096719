import { Paper } from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useLocation, useNavigate } from 'react-router';
import { CardMessage } from '../../ui/CardMessage';
import { Results } from './Results';
import { readLink, type Search } from './search';
import { SearchForm } from './SearchForm';

/** The address holds the search: the form only ever leads to another address. */
export default function LogsPage() {
  const translate = useTranslate();
  const navigate = useNavigate();
  const address = useLocation();
  const { draft, search, problem } = useMemo(() => readLink(address.search), [address]);
  // A half-typed date lives inside its picker, so only a new form is rid of it.
  const [timesCleared, setTimesCleared] = useState(0);

  function go(next: Search) {
    const query = new URLSearchParams(next).toString();
    void navigate({ search: query }, { replace: query === address.search.slice(1) });
  }

  return (
    <Paper>
      <SearchForm
        key={timesCleared}
        linked={draft}
        onSearch={go}
        onClear={() => {
          setTimesCleared(timesCleared + 1);
          go({});
        }}
      />
      {search ? (
        <Results key={address.key} visit={address.key} search={search} />
      ) : (
        <CardMessage failed={problem !== undefined}>
          {translate(problem ? `logs.problems.${problem}` : 'logs.prompt')}
        </CardMessage>
      )}
    </Paper>
  );
}
