import { lazy } from 'react';
import { useTranslate, type TranslateFunction } from 'react-admin';
import { asText, type Values } from '../../../core/values';
import type { RecordProps, Slots } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';

const addressOf = ({ ip, port }: Values) => (ip ? `${asText(ip)}:${asText(port)}` : '');

const proxyOf = ({ proxy, proxyPort }: Values, translate: TranslateFunction) =>
  Number(proxy) ? translate('sources.proxy', { id: asText(proxy), port: asText(proxyPort) }) : '';

const Address = ({ record }: RecordProps) => addressOf(record) || <Blank />;

const Proxy = ({ record }: RecordProps) => proxyOf(record, useTranslate()) || <Blank />;

export default {
  cells: { ip: Address, proxy: Proxy },
  exportedWith: { ip: ['port'], proxy: ['proxyPort'] },
  inputs: {
    activeMod: lazy(() => import('./ActiveModInput')),
    player: lazy(() => import('./PlayerInput')),
  },
} satisfies Slots;
