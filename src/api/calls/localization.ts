import { HELP_PATH } from '../../../domain/localization/help';
import type { DeployReport, HelpFolder, Language, Term } from '../../../domain/localization/wire';
import { download } from '../download';
import { request, type Call } from '../http';

export interface HelpPlace {
  type: string;
  gameFolder: string;
  code: string;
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
  saveHelpText: ({
    markdown,
    version,
    ...place
  }: HelpPlace & { markdown: string; version: number }) =>
    request(helpPath(place), {
      method: 'POST',
      body: new Blob([markdown], { type: 'text/plain;charset=utf-8' }),
      version,
    }),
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
  /** `previous` is all that it may overwrite. */
  saveTranslation: ({
    id,
    code,
    ...body
  }: {
    id: number;
    code: string;
    text: string;
    previous: string;
  }) =>
    request(`/localization/terms/${id}/texts/${code}`, { method: 'PUT', body }) as Promise<Term>,
  importTranslations({ code, file }: { code: string; file: File }, call: Call) {
    const body = new FormData();
    body.append('file', file);
    return request(`/localization/import/${code}`, { ...call, method: 'POST', body });
  },
  deployTranslations: () =>
    request('/localization/deploy', { method: 'POST' }) as Promise<DeployReport>,
};
