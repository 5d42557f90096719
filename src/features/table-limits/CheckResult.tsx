import { Alert, Box, Chip } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { DEFAULT_TYPE, limitTypeName } from '../../../domain/limits/limit';
import { CardMessage } from '../../ui/CardMessage';
import type { TypedSettings } from './limitsByType';
import { SettingsTree } from './SettingsTree';

export function CheckResult({ result }: { result: UseQueryResult<TypedSettings[]> }) {
  const translate = useTranslate();
  const { data, error, isFetching } = result;
  if (isFetching) return <CardMessage>{translate('tableLimits.loading')}</CardMessage>;
  if (error) return <CardMessage failed>{error.message}</CardMessage>;
  if (!data) return <CardMessage>{translate('tableLimits.prompt')}</CardMessage>;
  if (data.length === 0) return <CardMessage>{translate('tableLimits.none')}</CardMessage>;
  return (
    <>
      {data[0]?.[0] !== DEFAULT_TYPE && (
        <Alert severity="warning" sx={{ mx: 2, mb: 2 }}>
          {translate('tableLimits.noDefault')}
        </Alert>
      )}
      {data.map(([limitType, settings]) => (
        <Box
          key={limitType}
          component="section"
          aria-label={limitTypeName(limitType)}
          sx={{ p: 2, borderTop: 1, borderColor: 'divider' }}
        >
          <Chip
            component="h2"
            size="small"
            color={limitType === DEFAULT_TYPE ? 'primary' : 'success'}
            label={limitTypeName(limitType)}
            sx={{ mt: 0, mb: 1.5 }}
          />
          <SettingsTree settings={settings} />
        </Box>
      ))}
    </>
  );
}
