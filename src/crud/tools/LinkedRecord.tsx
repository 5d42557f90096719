import { useEffect, useEffectEvent, type ComponentType } from 'react';
import { useDataProvider, useListContext, useTranslate, type RaRecord } from 'react-admin';
import { useSearchParams } from 'react-router';
import { isBlank, type Values } from '../../../core/values';
import { ApiError } from '../../api/ApiError';
import { messageOf } from '../../api/messageOf';
import { dismissToast, toast } from '../../api/toast';
import { useEntity, useLabels, type FormProps } from '../entity';
import { useDialog } from '../useDialog';
import { OPEN } from './links';

const SLOW_MS = 700;

const isMissing = (error: unknown) =>
  error instanceof ApiError && [400, 404].includes(error.status);

/** Opens the record that the address names, for as long as it does. */
export function LinkedRecord({ form: Form }: { form: ComponentType<FormProps> }) {
  const translate = useTranslate();
  const { resource } = useEntity();
  const { noun } = useLabels();
  const dataProvider = useDataProvider();
  const dialog = useDialog();
  const filter = useListContext().filterValues as Values;
  const [parameters, setParameters] = useSearchParams();
  const wanted = parameters.get(OPEN);

  // The list may have been sorted or searched while the record was looked for.
  const forget = useEffectEvent(() => {
    const kept = [...parameters].filter(([name]) => name !== OPEN);
    setParameters(kept, { replace: true });
  });

  async function load(key: string, signal: AbortSignal) {
    let notice = 0;
    const slow = setTimeout(() => {
      notice = toast.info(translate('listTools.looking', { noun, key }), { sticky: true });
    }, SLOW_MS);
    try {
      const params = { id: key, signal, meta: { filter } };
      const { data } = await dataProvider.getOne<RaRecord>(resource.name, params);
      // A key such as "all" can be the name of another call.
      if (isBlank(data[resource.key.name])) throw new ApiError(404);
      return data;
    } finally {
      clearTimeout(slow);
      dismissToast(notice);
    }
  }

  /** Gives what ends the search, or closes the form. */
  const follow = useEffectEvent((key: string) => {
    const call = new AbortController();
    let shown = false;
    function end() {
      call.abort();
      if (shown) dialog.close();
      shown = false;
    }
    function close() {
      if (call.signal.aborted) return;
      end();
      forget();
    }
    dialog.close();
    const show = dialog.reserve();
    load(key, call.signal).then(
      (record) => {
        shown = !call.signal.aborted && show(<Form record={record} onClose={close} />);
        if (!shown) close();
      },
      (error: unknown) => {
        if (call.signal.aborted) return;
        if (isMissing(error)) toast.warning(translate('listTools.notFound', { noun, key }));
        else toast.error(messageOf(error));
        close();
      },
    );
    return end;
  });
  useEffect(() => (wanted ? follow(wanted) : undefined), [wanted]);
  return null;
}
