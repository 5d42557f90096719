import { Alert, Button, CircularProgress } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { FRAMED, Muted } from '../../../ui/layout';

const EMPTY = {
  display: 'grid',
  placeItems: 'center',
  minHeight: 126,
  p: 2,
  textAlign: 'center',
  borderStyle: 'dashed',
};

/** Stands in for the settings until their defaults have come. `hint` says what to choose first. */
export function DefaultsState({ query, hint }: { query?: UseQueryResult; hint: string }) {
  const translate = useTranslate();
  if (query?.error && !query.isFetching) {
    const retry = (
      <Button color="inherit" size="small" onClick={() => void query.refetch()}>
        {translate('limitEditor.retry')}
      </Button>
    );
    return (
      <Alert severity="error" action={retry} tabIndex={-1} data-fault>
        {query.error.message}
      </Alert>
    );
  }
  const loading = (
    <CircularProgress size={24} aria-label={translate('limitEditor.loadingDefaults')} />
  );
  return (
    <Muted component="div" sx={[FRAMED, EMPTY]}>
      {query?.isFetching ? loading : hint}
    </Muted>
  );
}
