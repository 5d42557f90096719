import { Box, Typography } from '@mui/material';
import { Fragment, useMemo } from 'react';
import { useTranslate } from 'react-admin';
import { findField, type Field } from '../../../core/fields';
import { plainDigits } from '../../../core/numbers';
import type { Resource } from '../../../core/resource';
import { asList, asText } from '../../../core/values';
import { READINGS } from '../../../domain/auditSubjects';
import { inOwnWords } from '../../i18n/language';
import { Comparison } from '../../ui/labelled';
import { EntityContext, nameOf } from '../entity';
import { entityOf } from '../entityOf';
import { Blank, Value } from '../list/Value';
import { optionFor, useNamedOptions } from '../useOptions';
import { linesOf, recordOf, resourceOf, type Item, type Line } from './lines';

/** A list's cell would cut these short. */
const NESTED = ['json', 'section', 'rows'];

function LineValue({ line, value }: { line: Partial<Line>; value: unknown }) {
  const translate = useTranslate();
  const { field } = line;
  if (asList(value).length === 0)
    return line.isJson && value !== undefined ? JSON.stringify(value) : <Blank />;
  if (field?.meanings && typeof value === 'string') return inOwnWords(value);
  if (line.format && typeof value === 'number') return line.format(value);
  // A secret comes as "(hidden)" or "(changed)", so there is nothing to reveal.
  if (field && !field.secret && !NESTED.includes(field.kind))
    return <Value field={field} value={value} />;
  if (typeof value === 'number') return plainDigits(value);
  // Inside JSON, 1 and "1" differ, and so do true and "true".
  if (typeof line.before !== typeof line.after && line.before != null && line.after != null)
    return JSON.stringify(value);
  if (typeof value === 'boolean') return translate(value ? 'crud.yes' : 'crud.no');
  return asList(value).map(asText).join(', ');
}

const useEntityOf = (resource?: Resource) =>
  useMemo(() => resource && entityOf(resource.name), [resource]);

/** One record field by field, or the details of a command or an event. */
export function Diff({ item }: { item: Item }) {
  const translate = useTranslate();
  const resource = recordOf(item) && resourceOf(item);
  const entity = useEntityOf(resource);
  const lines = linesOf(item, resource, ({ path, label }: Field) =>
    translate(`resources.${resource?.name}.fields.${path}`, { _: label }),
  );
  const sides = (['before', 'after'] as const).filter((side) => item[side]);
  if (lines.length === 0)
    return resource && <Typography variant="body2">{translate('preview.noDifference')}</Typography>;

  return (
    <EntityContext value={entity}>
      <Comparison
        sides={sides.map((side) =>
          translate(`preview.${resource || sides.length > 1 ? side : 'value'}`),
        )}
        lines={lines.map((line) => ({
          key: line.path,
          label: line.label,
          values: sides.map((side) => <LineValue key={side} line={line} value={line[side]} />),
        }))}
      />
    </EntityContext>
  );
}

/** The record's name at the time, and its key where the name does not hold that. */
export function RecordName({ item }: { item: Item }) {
  const [resource, record, key] = [resourceOf(item), recordOf(item), item.key ?? ''];
  // A sign-in or a command holds only the key, so it goes by today's name.
  const { options } = useNamedOptions(key && !record ? resource : undefined, key);
  const entity = useEntityOf(resource);
  const { namedBy, numberNames } = READINGS[resource?.name ?? ''] ?? {};
  const { label, hint } = optionFor(options, key);
  const name =
    resource && record ? nameOf(resource, record) : [label, hint].filter(Boolean).join(' · ');
  const keyMark = (
    <Box component="span" sx={{ color: 'text.secondary', fontWeight: 400, whiteSpace: 'nowrap' }}>
      #{key}
    </Box>
  );

  if (resource && record && namedBy) {
    return (
      <EntityContext value={entity}>
        {namedBy.map((path, index) => (
          <Fragment key={path}>
            {index > 0 && ' · '}
            <LineValue
              line={{ field: findField(resource.fields, path), format: numberNames?.[path] }}
              value={record[path]}
            />
          </Fragment>
        ))}{' '}
        {keyMark}
      </EntityContext>
    );
  }
  if (name === '' || name === key) return /^\d+$/.test(key) ? `#${key}` : key;
  return (
    <>
      {name} {!name.split(' · ').includes(key) && keyMark}
    </>
  );
}
