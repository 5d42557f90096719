import { pageRoutes } from '../../http/openapi';

export const routeOptions = pageRoutes('Localization', ['/localization']);
