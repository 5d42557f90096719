import { useState } from 'react';
import { useDataProvider, type RaRecord } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import { ApiError, isOutdated } from '../../../api/ApiError';
import { offers } from '../../../api/dataProvider';
import { useEntity } from '../../entity';

export interface Conflict<Edited = Values | undefined> {
  /** What the edit starts from: the record that was opened, or the last one merged with. */
  record: Edited;
  /** What someone else saved, while it waits to be merged. */
  latest?: Values;
  /** What became of the last save, if it met someone else's. */
  outcome?: 'merged' | 'removed';
  /** Looks into a failed save. True if someone else's change explains it. */
  recover: (error: unknown) => Promise<boolean>;
  /** Goes on from `latest`. */
  adopt: () => void;
  dismiss: () => void;
}

/** Follows the record under an open form, when a save finds that someone else was quicker. */
export function useConflict<Edited extends RaRecord | undefined>(
  opened: Edited,
): Conflict<Edited | RaRecord> {
  const { name, key } = useEntity().resource;
  const dataProvider = useDataProvider();
  const [record, setRecord] = useState<Edited | RaRecord>(opened);
  const [latest, setLatest] = useState<RaRecord>();
  const [outcome, setOutcome] = useState<Conflict['outcome']>();

  async function recover(error: unknown) {
    setOutcome(undefined);
    if (!record || !offers('hasVersions') || !isOutdated(error)) return false;
    try {
      const { data } = await dataProvider.getOne<RaRecord>(name, { id: asText(record[key.name]) });
      if (data.version === record.version) return false;
      setLatest(data);
      return true;
    } catch (failure) {
      const isRemoved = failure instanceof ApiError && failure.status === 404;
      if (isRemoved) setOutcome('removed');
      return isRemoved;
    }
  }

  function adopt() {
    if (latest) setRecord(latest);
    setLatest(undefined);
    setOutcome('merged');
  }
  return { record, latest, outcome, recover, adopt, dismiss: () => setLatest(undefined) };
}
