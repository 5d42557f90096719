import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { isObject } from '../../../../core/values';
import { hasStatus, isUnanswered } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import { helpPath, type HelpPlace } from '../../../api/calls/localization';
import { useProvider } from '../../../api/dataProvider';
import { Stored } from '../../../api/requests';
import { toast } from '../../../api/toast';
import { useOperation } from '../../../api/useOperation';
import { useHelpFolders } from '../lists';
import { useTexts } from '../useTexts';

const NOTHING = { path: '', markdown: '', version: 0 };

/** The editor's text, and its loading from and saving to the chosen place. */
export function useHelpText(place: HelpPlace) {
  const { type, gameFolder, code } = place;
  const [text, provider] = [useTexts(), useProvider()];
  const hasVersions = useCan('getHelpFolders');
  const folders = useHelpFolders();
  const path = helpPath(place);
  const [markdown, setMarkdown] = useState('');
  const [opened, setOpened] = useState(NOTHING);
  /** A save that may have been stored. If it was, the next goes on from it. */
  const unanswered = useRef<{ path: string; markdown: string }>(undefined);
  const saving = useOperation(store, {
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
      open({ path, version, markdown: await provider.getHelpText(place) });
    },
    onError(error) {
      open({ path, version: 0, markdown: '' });
      if (hasStatus(error, 404)) toast.warning(text('editor.notFound'));
      else toast.error(error.message, { title: text('editor.loadError') });
    },
  });

  /** The version to overwrite. 0 may only create: a text that was never shown is not overwritten. */
  async function knownVersion() {
    if (hasVersions && unanswered.current?.path === path) {
      const version = await currentVersion();
      const stored = await provider.getHelpText(place).catch(() => undefined);
      if (stored === unanswered.current.markdown) return version;
    }
    return opened.path === path ? opened.version : 0;
  }

  async function store() {
    const version = await knownVersion();
    const answer = await provider
      .saveHelpText({ ...place, markdown, version })
      .catch((error: unknown) => {
        if (isUnanswered(error)) unanswered.current = { path, markdown };
        // The text is safe in its request.
        if (error instanceof Stored) setOpened({ path, markdown, version });
        throw error;
      });
    unanswered.current = undefined;
    setOpened({ path, markdown, version: isObject(answer) ? Number(answer.version) : 0 });
  }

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
    save: () => void saving.run(),
  };
}
