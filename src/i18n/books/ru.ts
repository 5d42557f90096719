import type { Values } from '../../../core/values';

export default Object.values(
  import.meta.glob<Values>(['../../**/texts.ru.ts', '../words/*.ru.ts'], {
    eager: true,
    import: 'default',
  }),
);
