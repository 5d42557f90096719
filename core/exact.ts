import { Decimal } from 'decimal.js';

/** Decimal arithmetic with room for the whole product of two doubles. */
export const Exact = Decimal.clone({ precision: 40 });
