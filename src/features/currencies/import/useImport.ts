import { skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useDataProvider, useTranslate } from 'react-admin';
import { isWritten, writableValues } from '../../../../domain/currencies/importRows';
import { planAggregatorImport } from '../../../../domain/currencies/planAggregatorImport';
import { planRatesImport } from '../../../../domain/currencies/planRatesImport';
import { randomGroups } from '../../../../core/random';
import { useCapability } from '../../../api/capabilities';
import { writeHeaders } from '../../../api/dataProvider';
import { ApiError } from '../../../api/http';
import { messageOf } from '../../../api/messageOf';
import { useEntity } from '../../../crud/entity';
import { toBody } from '../../../crud/form/formValues';
import { useWrite } from '../../../crud/useWrite';
import { previewFile, sendFile } from './previewFile';

const PLANNERS = { rates: planRatesImport, aggregator: planAggregatorImport };

export type ImportKind = keyof typeof PLANNERS;

/** A file's way from being chosen, through its preview, into the list. */
export function useImport(kind: ImportKind, onDone: () => void) {
  const translate = useTranslate();
  const entity = useEntity();
  const { resource } = entity;
  const dataProvider = useDataProvider();
  const queryClient = useQueryClient();
  const isBundled = useCapability('currency-import');
  const [chosen, setChosen] = useState<{ file: File; id: string }>();
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [stopped, setStopped] = useState<string>();
  const { run, busy } = useWrite(onDone, { success: translate('currencyImport.completed') });
  const preview = useQuery({
    queryKey: ['currency import', chosen?.id],
    queryFn: chosen ? () => previewFile(entity, PLANNERS[kind], chosen.file) : skipToken,
    // Nothing may change under the eyes of someone who is about to confirm it.
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });

  /** The specification gives the first list no import call. */
  async function sendOneByOne() {
    const rows = preview.data?.rows.filter(isWritten) ?? [];
    for (const [done, { code, before, after = {} }] of rows.entries()) {
      setProgress({ done, total: rows.length });
      const call = before
        ? dataProvider.update(resource.name, {
            id: code,
            data: toBody(resource.fields, before, after),
            previousData: { ...before, id: code },
          })
        : dataProvider.create(resource.name, { data: writableValues(resource, after) });
      await call.catch((error: unknown) => {
        const account = { code, done, total: rows.length, cause: messageOf(error) };
        setStopped(translate('currencyImport.stopped', account));
        void queryClient.invalidateQueries({ queryKey: [resource.name] });
        void preview.refetch();
        throw error;
      });
    }
  }

  async function apply(reason: string) {
    if (!chosen) return;
    setStopped(undefined);
    const error = await run(() =>
      isBundled || kind === 'aggregator'
        ? sendFile(resource, chosen.file, {
            query: { digest: preview.data?.digest },
            headers: writeHeaders({ meta: { idempotencyKey: chosen.id, reason } }),
          })
        : sendOneByOne(),
    );
    setProgress(undefined);
    if (error instanceof ApiError && error.status === 412) void preview.refetch();
  }

  // Another back end may take formats that are unknown here.
  const isForeign = !isBundled && kind === 'aggregator';
  const isReadByServer = isForeign && chosen !== undefined;
  const shown = preview.isFetching || preview.error ? undefined : preview.data;
  return {
    file: chosen?.file,
    choose: (file?: File) => {
      setStopped(undefined);
      setChosen(file && { file, id: randomGroups(32) });
    },
    rows: shown?.rows,
    isReading: preview.isFetching,
    refusal: preview.isFetching ? undefined : preview.error?.message,
    isForeign,
    isReadByServer,
    canApply: isReadByServer ? !preview.isFetching : Boolean(shown?.isSound),
    apply,
    busy,
    progress,
    stopped,
  };
}
