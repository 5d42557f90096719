import type { Values } from '../../../core/values';

export default Object.values(
  import.meta.glob<Values>(['../../**/texts.es.ts', '../words/*.es.ts'], {
    eager: true,
    import: 'default',
  }),
);
