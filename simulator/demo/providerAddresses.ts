import { isObject, type Values } from '../../core/values';
import type { ProviderName } from '../controls';
import { BASE_PATH } from '../providers/provider';

const SIMULATED = new RegExp(`^(http://127\\.0\\.0\\.1:\\d+|https://\\w+\\.example)${BASE_PATH}$`);

/** What the sample operators have until a simulator starts. */
export const placeholderFor = (provider: ProviderName) => `https://${provider}.example${BASE_PATH}`;

/** The changes that point an operator at this start's providers. Other addresses stay as they are. */
export function pointAtProviders(operator: Values, originOf: (provider: ProviderName) => string) {
  function refreshed(provider: ProviderName, address: unknown) {
    const isOurs = typeof address === 'string' && SIMULATED.test(address);
    return isOurs ? originOf(provider) + BASE_PATH : undefined;
  }
  function inSection(name: string, field: string, provider: ProviderName) {
    const section = isObject(operator[name]) ? operator[name] : {};
    const address = refreshed(provider, section[field]);
    return address && { [name]: { ...section, [field]: address } };
  }
  const ssUrl = refreshed('softswiss', operator.ssUrl);
  return {
    ...(ssUrl && { ssUrl }),
    ...inSection('tomHornSettings', 'server', 'tomhorn'),
    ...inSection('wazdanSettings', 'serviceUrl', 'wazdan'),
  };
}
