import { planAggregatorImport } from '../../../domain/currencies/planAggregatorImport';
import type { Feature } from '../../context';
import { addImportRoute } from '../currencies/importRoute';

export default {
  routes: (api, context) =>
    addImportRoute(api, context, context.catalog.get('softswiss-currencies'), planAggregatorImport),
} satisfies Feature;
