import { Alert } from '@mui/material';
import { useEffect, useState } from 'react';
import { useDataProvider, useTranslate, type RaRecord } from 'react-admin';
import { concerns } from '../../../../core/hints';
import { asText } from '../../../../core/values';
import { hasStatus, isOutdated } from '../../../api/ApiError';
import { offers } from '../../../api/dataProvider';
import { heard, inBackground } from '../../../api/hints';
import { useEntity, useLabels } from '../../entity';
import { MarkNotice } from '../../later/marks';

const isMissing = (error: unknown) => hasStatus(error, 404);

/** Whether someone has changed or removed the record since it was read. The form stays as it is. */
function useFate(record?: RaRecord) {
  const [{ name, key }, dataProvider] = [useEntity().resource, useDataProvider()];
  const [id, version] = [record && asText(record[key.name]), record?.version as unknown];
  const [found, setFound] = useState<{ of: unknown; fate: 'changed' | 'gone' }>();
  useEffect(() => {
    if (id === undefined || version === undefined) return undefined;
    async function look(id: string) {
      try {
        const { data } = await dataProvider.getOne<RaRecord>(name, { id });
        setFound(data.version === version ? undefined : { of: version, fate: 'changed' });
      } catch (error) {
        if (isMissing(error)) setFound({ of: version, fate: 'gone' });
      }
    }
    return heard.subscribe(() => {
      const { hint } = heard.get();
      if (!hint || concerns(hint, name, id)) void inBackground(undefined, () => look(id));
    });
  }, [dataProvider, name, id, version]);
  return found?.of === version ? found?.fate : undefined;
}

const SEVERITY = { merged: 'info', changed: 'warning', removed: 'error', gone: 'error' } as const;

export type Conflict = ReturnType<typeof useConflict>;

/** Follows the record under an open form, when someone else changes it. */
export function useConflict<Edited extends RaRecord | undefined>(opened: Edited) {
  const translate = useTranslate();
  const { noun } = useLabels();
  const { name, key } = useEntity().resource;
  const dataProvider = useDataProvider();
  // What the edit starts from: the record that was opened, or the last one merged with.
  const [record, setRecord] = useState<Edited | RaRecord>(opened);
  // What someone else saved, while it waits to be merged.
  const [latest, setLatest] = useState<RaRecord>();
  // What became of the last save, if it met someone else's.
  const [outcome, setOutcome] = useState<'merged' | 'removed'>();

  /** Looks into a failed save. True if someone else's change explains it. */
  async function recover(error: unknown) {
    setOutcome(undefined);
    if (!record || !offers('hasVersions') || !isOutdated(error)) return false;
    try {
      const { data } = await dataProvider.getOne<RaRecord>(name, { id: asText(record[key.name]) });
      if (data.version === record.version) return false;
      setLatest(data);
      return true;
    } catch (failure) {
      if (isMissing(failure)) setOutcome('removed');
      return isMissing(failure);
    }
  }

  /** Goes on from `latest`. */
  function adopt() {
    if (latest) setRecord(latest);
    setLatest(undefined);
    setOutcome('merged');
  }
  const fate = useFate(record);
  const news = outcome === 'removed' ? outcome : (fate ?? outcome);
  const notice = news ? (
    <Alert severity={SEVERITY[news]} sx={{ mx: 3, mb: 2, flexShrink: 0 }}>
      {translate(`conflict.${news}`, { noun })}
    </Alert>
  ) : (
    record && <MarkNotice record={record} />
  );
  return { record, latest, notice, recover, adopt, dismiss: () => setLatest(undefined) };
}
