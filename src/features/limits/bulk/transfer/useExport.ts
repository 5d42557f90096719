import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { download } from '../../../../api/download';
import { messageOf } from '../../../../api/messageOf';
import { optionFor } from '../../../../crud/useOptions';
import { inOwnWords } from '../../../../i18n/language';
import { naming } from '../../../../ui/naming';
import { useOperators } from '../../options';
import type { Progress } from '../../../../ui/WorkDialog';

export type ExportForm = ReturnType<typeof useExport>;

const NO_RESULT = { files: [] as string[], failures: [] as string[] };

/** One zip for each operator, in turn. One that fails does not stop the others. */
export function useExport() {
  const translate = useTranslate();
  const { options } = useOperators();
  const [operators, setOperators] = useState<number[]>([]);
  const [tried, setTried] = useState(false);
  const [progress, setProgress] = useState<Progress>();
  const [result, setResult] = useState(NO_RESULT);

  async function exportAll() {
    setTried(true);
    setResult(NO_RESULT);
    const { files, failures } = structuredClone(NO_RESULT);
    const total = operators.length;
    for (const [done, operator] of operators.entries()) {
      const name = optionFor(options, operator).label;
      const text = translate('limitsTransfer.exporting', { name, turn: done + 1, total });
      setProgress({ text, share: total > 1 ? done / total : undefined });
      await download(`/limits/export/${operator}`, `${name}.zip`).then(
        () => files.push(`${name}.zip`),
        (error: unknown) => failures.push(naming(name, inOwnWords(messageOf(error)))),
      );
    }
    setProgress(undefined);
    setResult({ files, failures });
  }

  return {
    operators,
    setOperators,
    error: tried && operators.length === 0 ? translate('limitsTransfer.needsOperators') : undefined,
    submit: () => void exportAll(),
    progress,
    result,
  };
}
