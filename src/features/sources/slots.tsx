import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import type { RecordProps, Slots } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';

const Address = ({ record: { ip, port } }: RecordProps) =>
  ip ? `${asText(ip)}:${asText(port)}` : <Blank />;

function Proxy({ record }: RecordProps) {
  const translate = useTranslate();
  if (!Number(record.proxy)) return <Blank />;
  return translate('sources.proxy', { id: asText(record.proxy), port: asText(record.proxyPort) });
}

export default {
  cells: { ip: Address, proxy: Proxy },
  exported: { ip: ({ ip, port }) => ip && `${asText(ip)}:${asText(port)}` },
  inputs: {
    activeMod: lazy(() => import('./ActiveModInput')),
    player: lazy(() => import('./PlayerInput')),
  },
} satisfies Slots;
