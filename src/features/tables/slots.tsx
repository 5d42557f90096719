import { Box, Chip } from '@mui/material';
import { lazy } from 'react';
import { useTranslate, type TranslateFunction } from 'react-admin';
import { objectIn } from '../../../core/json';
import { asText, type Values } from '../../../core/values';
import type { RecordProps, Slots } from '../../crud/entity';
import { Picture } from '../../ui/Picture';
import { ClosedCell, CroupierName, LogoutCroupier } from './liveCells';
import { LiveTables, useLiveColumns } from './LiveTables';

function zeroSideOf({ options }: Values, translate: TranslateFunction) {
  const isLeft = objectIn(options)?.isLeft;
  return typeof isLeft === 'boolean' ? translate(isLeft ? 'tables.left' : 'tables.right') : '';
}

const ZeroSide = ({ record }: RecordProps) => zeroSideOf(record, useTranslate());

const isVip = ({ options }: Values) => Boolean(objectIn(options)?.isVip);
const typeOf = (table: Values, translate: TranslateFunction) =>
  translate(isVip(table) ? 'tables.vip' : 'tables.standard');

function TableType({ record }: RecordProps) {
  const translate = useTranslate();
  const vip = isVip(record) && ({ color: 'primary', variant: 'outlined' } as const);
  return <Chip label={typeOf(record, translate)} {...vip} />;
}

function Logo({ record }: RecordProps) {
  const { pictureDesktop, pictureMobile } = objectIn(record.options) ?? {};
  return (
    <Box sx={{ display: 'flex', gap: 1 }}>
      {[pictureDesktop, pictureMobile]
        .map(asText)
        .map((path, index) => path && <Picture key={index} path={path} />)}
    </Box>
  );
}

export default {
  cells: {
    zeroSide: ZeroSide,
    tableType: TableType,
    logo: Logo,
    croupier: CroupierName,
    closed: ClosedCell,
  },
  exported: { zeroSide: zeroSideOf, tableType: typeOf },
  useExported: useLiveColumns,
  frame: LiveTables,
  rowActions: LogoutCroupier,
  inputs: {
    activeMod: lazy(() => import('./ActiveModInput')),
    options: lazy(() => import('./OptionsInput')),
  },
} satisfies Slots;
