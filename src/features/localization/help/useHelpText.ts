import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { isObject } from '../../../../core/values';
import { HELP_PATH } from '../../../../domain/localization/help';
import { useCapability } from '../../../api/capabilities';
import { writeHeaders } from '../../../api/dataProvider';
import { ApiError, isUnanswered, request } from '../../../api/http';
import { useWrite } from '../../../crud/useWrite';
import { toast } from '../../../ui/toast';
import { useHelpFolders } from '../lists';
import { useTexts } from '../useTexts';

export interface HelpPlace {
  type: string;
  gameFolder: string;
  code: string;
}

const NOTHING = { path: '', markdown: '', version: 0 };

/** The editor's text, and its loading from and saving to the chosen place. */
export function useHelpText({ type, gameFolder, code }: HelpPlace) {
  const text = useTexts();
  const hasVersions = useCapability('translations');
  const folders = useHelpFolders();
  const path = `${HELP_PATH}/${type}/${encodeURIComponent(gameFolder)}/${code}.md`;
  const [markdown, setMarkdown] = useState('');
  const [opened, setOpened] = useState(NOTHING);
  /** A save that may have been stored. If it was, the next goes on from it. */
  const unanswered = useRef<{ path: string; markdown: string }>(undefined);
  const saving = useWrite(() => undefined, {
    success: text('editor.saved'),
    failure: text('editor.saveError'),
  });

  async function currentVersion() {
    if (!hasVersions) return 0;
    const { data = [] } = await folders.refetch();
    const folder = data.find((each) => each.type === type && each.gameFolder === gameFolder);
    return folder?.versions[code] ?? 0;
  }
  function open(loaded: typeof opened) {
    setOpened(loaded);
    setMarkdown(loaded.markdown);
  }
  const loading = useMutation({
    async mutationFn() {
      // The version is read first: if the text changes in between, Save is refused.
      const version = await currentVersion();
      open({ path, version, markdown: String(await request(path, { reply: 'text' })) });
    },
    onError(error) {
      open({ path, version: 0, markdown: '' });
      if (error instanceof ApiError && error.status === 404) toast.warning(text('editor.notFound'));
      else toast.error(error.message, { title: text('editor.loadError') });
    },
  });

  /** The version to overwrite. 0 may only create: a text that was never shown is not overwritten. */
  async function knownVersion() {
    if (hasVersions && unanswered.current?.path === path) {
      const version = await currentVersion();
      const stored = await request(path, { reply: 'text' }).catch(() => undefined);
      if (stored === unanswered.current.markdown) return version;
    }
    return opened.path === path ? opened.version : 0;
  }

  const save = () =>
    saving.run(async () => {
      const previousData = { version: await knownVersion() };
      const answer = await request(path, {
        method: 'POST',
        body: new Blob([markdown], { type: 'text/plain;charset=utf-8' }),
        headers: writeHeaders({ previousData }),
      }).catch((error: unknown) => {
        if (isUnanswered(error)) unanswered.current = { path, markdown };
        throw error;
      });
      unanswered.current = undefined;
      setOpened({ path, markdown, version: isObject(answer) ? Number(answer.version) : 0 });
    });

  return {
    markdown,
    setMarkdown,
    isDirty: markdown !== opened.markdown,
    /** The editor holds typing that began as another place's text. */
    isFromElsewhere: opened.path !== '' && opened.path !== path,
    clear: () => open(NOTHING),
    isLoading: loading.isPending,
    isSaving: saving.busy,
    show: () => loading.mutate(),
    save: () => void save(),
  };
}
