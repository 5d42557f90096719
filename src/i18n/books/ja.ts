import type { Values } from '../../../core/values';

export default Object.values(
  import.meta.glob<Values>(['../../**/texts.ja.ts', '../words/*.ja.ts'], {
    eager: true,
    import: 'default',
  }),
);
