import { useQuery } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { request } from '../../api/http';
import { session } from '../../api/session';
import { readFolders } from './folders';

export function useFolders() {
  const translate = useTranslate();
  return useQuery({
    queryKey: ['files', 'getList'],
    async queryFn({ signal }) {
      const folders = readFolders(await request('/files', { signal, anonymous: !session.get() }));
      if (!folders) throw new Error(translate('files.notFolders'));
      return folders;
    },
  });
}
