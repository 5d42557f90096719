import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { readFile } from '../../../../core/files/readFile';
import { atOnce } from '../../../../core/steps';
import {
  isWritten,
  planAggregatorImport,
  planRatesImport,
  writableValues,
  type ImportRow,
} from '../../../../domain/currencies/planImport';
import { readCurrencyFile, refuseIfTooLarge } from '../../../../domain/currencies/readCurrencyFile';
import { useCan } from '../../../api/authProvider';
import { useProvider } from '../../../api/dataProvider';
import type { Call } from '../../../api/http';
import { messageOf } from '../../../api/messageOf';
import { useEntity } from '../../../crud/entity';
import { toBody, typedRecord } from '../../../crud/form/formValues';
import type { Plan } from '../../../crud/preview/ChangePreview';
import { usePreview } from '../../../crud/preview/usePreview';
import type { Progress } from '../../../ui/LargeDialog';

const KINDS = {
  rates: { planner: planRatesImport, method: 'importRates' },
  aggregator: { planner: planAggregatorImport, method: 'importAggregatorCurrencies' },
} as const;

export type ImportKind = keyof typeof KINDS;

/** The console reads the file itself, so that every back end has a preview. */
type FilePlan = Plan & { rows?: ImportRow[] };

const isSound = (rows: ImportRow[] = []) =>
  rows.some(isWritten) && !rows.some(({ outcome }) => outcome === 'rejected');

/** A file's way from being chosen, through its preview, into the list. */
export function useImport(kind: ImportKind, onDone: () => void) {
  const { planner, method } = KINDS[kind];
  const translate = useTranslate();
  const { resource, loadValidator } = useEntity();
  const [provider, queryClient] = [useProvider(), useQueryClient()];
  const [takesFile, previews] = [useCan(method), useCan('previews')];
  const [progress, setProgress] = useState<Progress>();
  const [stopped, setStopped] = useState<string>();
  const flow = usePreview(send, {
    inDialog: true,
    success: translate('preview.imported'),
    onDone,
  });
  const plan: FilePlan | undefined = flow.plan;

  /** What the file would do to the list as it is now. With `digest`, the server does just that. */
  async function planOf(file: File, call: Call): Promise<FilePlan> {
    refuseIfTooLarge(file.size);
    const { entries } = atOnce(
      readCurrencyFile(atOnce(readFile(new Uint8Array(await file.arrayBuffer())))),
    );
    const [validate, { data }] = await Promise.all([
      loadValidator(),
      provider.getAll(resource.name),
    ]);
    const stored = data.map((record) => typedRecord(resource.fields, record));
    const rows = atOnce(planner({ resource, validate, stored, ignoresDates: !previews }, entries));
    const dryRun = previews && isSound(rows) ? ((await provider[method](file, call)) as Plan) : {};
    const { digest, holds } = dryRun;
    return { rows, updated: rows.filter(isWritten).length, digest, holds };
  }

  async function sendOneByOne() {
    const rows = plan?.rows?.filter(isWritten) ?? [];
    const total = rows.length;
    for (const [done, { code, before, after = {} }] of rows.entries()) {
      const text = translate('currencyImport.progress', { done, total });
      setProgress({ text, share: done / total });
      const record = before && { ...before, id: code };
      const data = before
        ? toBody(resource.fields, before, after)
        : writableValues(resource, after);
      await provider
        .saveRecord({ resource: resource.name, record, data }, {})
        .catch((error: unknown) => {
          const cause = messageOf(error);
          setStopped(translate('currencyImport.stopped', { code, done, total, cause }));
          void queryClient.invalidateQueries({ queryKey: [resource.name] });
          flow.replan();
          throw error;
        });
    }
  }

  function send(file: File, call: Call): Promise<unknown> {
    if (call.dryRun) return planOf(file, call);
    setStopped(undefined);
    return takesFile
      ? provider[method](file, call)
      : sendOneByOne().finally(() => setProgress(undefined));
  }

  // Another back end may take formats that are unknown here.
  const isForeign = takesFile && !previews;
  return {
    flow: { ...flow, progress: progress ?? flow.progress },
    choose: (file?: File) => {
      setStopped(undefined);
      if (file) flow.start(file);
      else flow.reset();
    },
    planned: plan?.rows,
    isForeign,
    canApply: isForeign ? flow.input !== undefined && !flow.planning : isSound(plan?.rows),
    stopped,
  };
}
