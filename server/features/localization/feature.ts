import { ENGLISH } from '../../../domain/localization/languages';
import type { Feature } from '../../context';
import { addDeployRoute } from './deploy';
import { addExportRoute } from './exportRoute';
import { addGridRoutes } from './grid';
import { helpFolderHooks } from './helpFolders';
import { addHelpTextRoutes } from './helpTexts';
import { addImportRoute } from './importRoute';
import { addLanguageRemoval, languageHooks } from './languages';
import { termHooks } from './terms';

export default {
  seed: {
    languages: [
      { name: 'English', code: ENGLISH },
      { name: 'Spanish', code: 'es' },
      { name: 'Japanese', code: 'ja' },
      { name: 'Russian', code: 'ru' },
    ],
  },
  hooks: { languages: languageHooks, terms: termHooks, 'help-folders': helpFolderHooks },
  routes(api, context) {
    addLanguageRemoval(api, context);
    addGridRoutes(api, context);
    addExportRoute(api, context);
    addImportRoute(api, context);
    addDeployRoute(api, context);
    addHelpTextRoutes(api, context);
  },
} satisfies Feature;
