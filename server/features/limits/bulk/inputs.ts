import { Type } from 'typebox';
import { DEFAULT_TYPE, MAX_LIMIT_TYPE } from '../../../../domain/limits/limit';

const MAX_CHOSEN = 5000;

export const LimitType = Type.Integer({ minimum: DEFAULT_TYPE, maximum: MAX_LIMIT_TYPE });

export const Ids = Type.Array(Type.Integer(), { minItems: 1, maxItems: MAX_CHOSEN });
export const Codes = Type.Array(Type.String(), { minItems: 1, maxItems: MAX_CHOSEN });
export const LimitTypes = Type.Optional(Type.Array(LimitType));

export const Rewrite = Type.Optional(
  Type.Boolean({ description: 'Overwrite limits that exist with other values.' }),
);

/** An empty list says as little as none. */
export const given = <Value>(list: Value[] | undefined): Value[] | undefined =>
  list?.length ? [...new Set(list)] : undefined;
