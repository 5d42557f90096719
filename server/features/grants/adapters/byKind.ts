import { KINDS, type GrantKind } from '../../../../domain/grants/columns';
import { asText, type Values } from '../../../../core/values';
import { addressProblem } from '../../../outbound/publicAddress';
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
export function setupProblem(
  settings: Settings,
  kind: GrantKind,
  operator: Values,
): string | undefined {
  const needs = Object.entries(ADAPTERS[kind].needs);
  const whose = `${KINDS[kind].label} settings of ${asText(operator.name)}`;
  const missing = needs.filter(([path]) => !settingAt(operator, path)).map(([, label]) => label);
  if (missing.length > 0) return `The ${whose} lack: ${missing.join(', ')}`;
  const [path, label] = needs[0] ?? [];
  const problem = path && addressProblem(settingAt(operator, path), settings.outboundAllow);
  return problem ? `In the ${whose}, the ${label} ${problem}` : undefined;
}
