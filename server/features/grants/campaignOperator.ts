import { asText, isBlank, isObject, type Values } from '../../../core/values';
import type { Work } from '../../context';
import { fieldError } from '../../refusal';
import { readAll } from '../../store/query';

const usesTomHorn = ({ tomHornSettings: settings }: Values) =>
  isObject(settings) && Object.values(settings).some((value) => !isBlank(value));

/**
 * The base API's campaign has no `operatorId`. Such a call goes to the operator of its `secret`, or
 * else to the only one that uses Tom Horn.
 */
export async function withCampaignOperator(work: Work, input: Values): Promise<Values> {
  const [id, secret] = [asText(input.operatorId).trim(), asText(input.secret).trim()];
  if (id && !secret) return input;
  const operators = await readAll(work, work.context.catalog.get('operators'));
  const [operator, another] = operators.filter(
    secret ? (each) => each.secret === secret : usesTomHorn,
  );
  if (operator && id && asText(operator.id) !== id)
    throw fieldError({ secret: `This is not the secret of operator ${id}` });
  if (operator && !another) return { ...input, operatorId: operator.id };
  if (secret) throw fieldError({ secret: 'No operator has this secret' });
  throw fieldError({
    operatorId: another
      ? 'Several operators have Tom Horn settings: name one by operatorId or secret'
      : 'No operator has Tom Horn settings',
  });
}
