import { asText, type Values } from '../../../../core/values';
import { KINDS, type GrantKind } from '../../../../domain/grants/columns';
import { grantFault } from '../../../../domain/grants/faults';
import { addressProblem } from '../../../outbound/providerCall';
import type { Settings } from '../../../settings';
import { settingAt, type Adapter } from './adapter';
import { softswiss } from './softswiss';
import { altente, chips } from './throughGame';
import { campaign, tomhorn } from './tomHorn';
import { wazdan } from './wazdan';

export const ADAPTERS: Record<GrantKind, Adapter> = {
  wazdan,
  softswiss,
  campaign,
  tomhorn,
  altente,
  chips,
};

/** Why nothing of this kind can be sent for the operator. */
export function setupProblem(settings: Settings, kind: GrantKind, operator: Values) {
  const needs = Object.entries(ADAPTERS[kind].needs);
  const whose = { provider: KINDS[kind].label, operator: asText(operator.name) };
  const missing = needs.filter(([path]) => !settingAt(operator, path)).map(([, label]) => label);
  if (missing.length > 0) return grantFault('grant.settingsLack', { ...whose, field: missing });
  const [path, field = ''] = needs[0] ?? [];
  const problem = path && addressProblem(settingAt(operator, path), settings.outboundAllow);
  return problem ? grantFault('grant.badSetting', { ...whose, field, cause: problem }) : undefined;
}
