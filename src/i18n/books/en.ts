import type { Values } from '../../../core/values';

export default Object.values(
  import.meta.glob<Values>('../../**/texts.ts', { eager: true, import: 'default' }),
);
