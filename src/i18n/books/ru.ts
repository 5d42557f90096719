import type { Values } from '../../../core/values';

export default Object.values(
  import.meta.glob<Values>('../../**/texts.ru.ts', { eager: true, import: 'default' }),
);
