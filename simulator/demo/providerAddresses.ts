import { asText, isObject, type Values } from '../../core/values';
import { ADDRESS_FIELDS } from '../../domain/operators';
import type { ProviderName, SystemName } from '../controls';
import { BASE_PATH } from '../providers/provider';

const SIMULATED = new RegExp(`^(http://127\\.0\\.0\\.1:\\d+|https://\\w+\\.example)${BASE_PATH}$`);

const WALLET = new RegExp(
  `^(?:http://127\\.0\\.0\\.1:\\d+${BASE_PATH}/|https://wallet\\.)([a-z-]+)(?:\\.example)?/(\\w+)$`,
);

/** What the sample operators have until a simulator starts. */
export const placeholderFor = (provider: ProviderName) => `https://${provider}.example${BASE_PATH}`;

/** The changes that point an operator at this start's providers and wallet. Other addresses stay as they are. */
export function pointAtProviders(operator: Values, originOf: (system: SystemName) => string) {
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
  const wallet = ADDRESS_FIELDS.flatMap((name) => {
    const [, casino, call] = WALLET.exec(asText(operator[name])) ?? [];
    return call ? [[name, `${originOf('wallet')}${BASE_PATH}/${casino}/${call}`] as const] : [];
  });
  return {
    ...Object.fromEntries(wallet),
    ...(ssUrl && { ssUrl }),
    ...inSection('tomHornSettings', 'server', 'tomhorn'),
    ...inSection('wazdanSettings', 'serviceUrl', 'wazdan'),
  };
}
