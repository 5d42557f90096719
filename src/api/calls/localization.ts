import {
  HELP_PATH,
  type DeployReport,
  type HelpFolder,
  type Language,
  type Term,
} from '../../../domain/localization/wire';
import { download, post, request, type Call } from '../http';
import { formOf } from '../wireBody';

export interface HelpPlace {
  type: string;
  gameFolder: string;
  code: string;
}

interface Translation {
  id: number;
  code: string;
  text: string;
  /** All that `text` may overwrite. */
  previous: string;
}

export const helpPath = ({ type, gameFolder, code }: HelpPlace) =>
  `${HELP_PATH}/${type}/${encodeURIComponent(gameFolder)}/${code}.md`;

const itemsOf =
  <Item>(path: string) =>
  async (_: void, call: Call) =>
    ((await request(path, call)) as { items: Item[] }).items;

export const existing = {
  exportTranslations: ({ file, ...query }: { file: string; nested?: true }) =>
    download(`/localization/export/${file}`, file, { query }),
  getHelpText: async (place: HelpPlace) =>
    String(await request(helpPath(place), { reply: 'text' })),
  saveHelpText: ({ markdown, version, ...at }: HelpPlace & { markdown: string; version: number }) =>
    post(helpPath(at), new Blob([markdown], { type: 'text/plain;charset=utf-8' }), { version }),
};

export const bundled = {
  getLanguages: itemsOf<Language>('/localization/languages'),
  getTermGroups: itemsOf<{ name: string; terms: number }>('/localization/groups'),
  getHelpFolders: itemsOf<HelpFolder>(`${HELP_PATH}/folders`),
  removeLanguage: ({ id, version, withTexts }: Language & { withTexts: boolean }, call: Call) =>
    request(`/localization/languages/${id}`, {
      ...call,
      method: 'DELETE',
      query: { withTexts },
      version,
    }),
  saveTranslation: ({ id, code, ...body }: Translation) =>
    request(`/localization/terms/${id}/texts/${code}`, { method: 'PUT', body }) as Promise<Term>,
  importTranslations: ({ code, file }: { code: string; file: File }, call: Call) =>
    post(`/localization/import/${code}`, formOf({ file }), call),
  deployTranslations: () => post('/localization/deploy') as Promise<DeployReport>,
};
