import { Alert, Box, Button, CircularProgress } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';

interface Props {
  query?: UseQueryResult;
  /** What must be chosen before there are defaults to load. */
  hint: string;
}

/** Stands in for the settings until their defaults have come. */
export function DefaultsState({ query, hint }: Props) {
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
  return (
    <Box
      sx={{
        display: 'grid',
        placeItems: 'center',
        minHeight: 126,
        p: 2,
        textAlign: 'center',
        color: 'text.secondary',
        border: '1px dashed',
        borderColor: 'divider',
        borderRadius: 1,
      }}
    >
      {query?.isFetching ? (
        <CircularProgress size={24} aria-label={translate('limitEditor.loadingDefaults')} />
      ) : (
        hint
      )}
    </Box>
  );
}
