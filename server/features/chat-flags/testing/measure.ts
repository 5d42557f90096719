import { atOnce } from '../../../../core/steps';
import { compilePhrases } from '../../../../domain/chat-flags/matcher';
import { shippedPhrases } from '../phrases';

export const SHIPPED = (await shippedPhrases()).map((each, at) => ({ ...each, id: at + 1 }));
export const matchShipped = atOnce(compilePhrases(SHIPPED));
