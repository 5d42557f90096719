import type { Feature } from '../../context';
import { MARKS } from './marks';

export default { tables: [MARKS] } satisfies Feature;
