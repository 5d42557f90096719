import { Box, Chip, Typography } from '@mui/material';
import { Fragment, memo, useMemo, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import {
  CHANGED,
  DETAILS,
  GENERATED,
  HIDDEN,
  type AuditItem,
  type Preview,
} from '../../../core/audit/wire';
import type { Field } from '../../../core/fields';
import { plainDigits } from '../../../core/numbers';
import type { Resource } from '../../../core/resource';
import { asList, asText, isBlank } from '../../../core/values';
import { eventName, READINGS } from '../../../domain/auditSubjects';
import { catalog } from '../../../resources/catalog';
import { inOwnWords } from '../../i18n/language';
import { Comparison } from '../../ui/labelled';
import { UNDERLINED } from '../../ui/layout';
import { LinkOrText, usePlayerPath, useRoundPath } from '../../ui/storyLinks';
import { EntityContext, entityOf, nameOf } from '../entity';
import { Blank, Value } from '../list/Value';
import { optionFor, useNamedOptions } from '../useOptions';
import { useCodeWords, type Wording } from './codes';
import { fieldOf, linesOf, recordOf, resourceOf, type Item, type Line } from './lines';
import { ListChange } from './ListChange';
import { useNames } from './useNames';

/** A list's cell would cut these short. */
const NESTED = ['json', 'section', 'rows'];

const STAND_INS = new Map<unknown, string>([
  [HIDDEN, 'hidden'],
  [CHANGED, 'changed'],
  [GENERATED, 'generated'],
]);

function LineValue({ line, value, word }: { line: Partial<Line>; value: unknown; word?: Wording }) {
  const translate = useTranslate();
  const { field } = line;
  if (asList(value).length === 0)
    return line.isJson && value !== undefined ? JSON.stringify(value) : <Blank />;
  if (STAND_INS.has(value)) return translate(`preview.standIns.${STAND_INS.get(value)}`);
  if (word)
    return asList(value)
      .map((each) => word(asText(each)))
      .join(', ');
  if (field?.meanings && typeof value === 'string') return inOwnWords(value);
  if (line.format && typeof value === 'number') return line.format(value);
  if (field?.reference && field.kind !== 'list' && Array.isArray(value))
    return asList(value).map((each, index) => (
      <div key={index}>
        <Value field={field} value={each} />
      </div>
    ));
  // A secret comes as a stand-in, so there is nothing to reveal.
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

/** By field: the page of the player or the round that it names. */
export function useStoryPaths({ before, after }: Item) {
  const [pathOfPlayer, pathOfRound] = [usePlayerPath(), useRoundPath()];
  const { operatorId, partnerId, playerId, roundId } = after ?? before ?? {};
  const paths: Partial<Record<string, string>> = {
    playerId: pathOfPlayer(operatorId ?? partnerId, playerId),
    roundId: pathOfRound(roundId),
  };
  return paths;
}

/** One record field by field, or the details of a command or an event. */
export function Diff({ item }: { item: Item }) {
  const translate = useTranslate();
  const resource = recordOf(item) && resourceOf(item);
  // The cells of details want an entity too, and any will do.
  const entity = useEntityOf(resource ?? catalog.get('tables'));
  const lines = linesOf(item, resource, ({ path, label }: Field) =>
    translate(`resources.${resource?.name}.fields.${path}`, { _: label }),
  );
  const paths = useStoryPaths(item);
  const words = useCodeWords(item, resource !== undefined);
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
          values: sides.map((side) => (
            <Fragment key={side}>
              <LinkOrText to={paths[line.path]}>
                <LineValue line={line} value={line[side]} word={words.get(line.path)} />
              </LinkOrText>
              {side === 'after' && <ListChange line={line} word={words.get(line.path)} />}
            </Fragment>
          )),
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
    resource && record
      ? nameOf(resource, record)
      : (eventName(item.resource, item.after) ?? [label, hint].filter(Boolean).join(' · '));
  const keyMark = key !== '' && (
    <Box component="span" sx={{ color: 'text.secondary', fontWeight: 400, whiteSpace: 'nowrap' }}>
      #{key}
    </Box>
  );

  if (resource && record && namedBy) {
    return (
      <EntityContext value={entity}>
        {namedBy
          .filter((path) => !isBlank(record[path]))
          .map((path, index) => (
            <Fragment key={path}>
              {index > 0 && ' · '}
              <LineValue
                line={{ field: fieldOf(resource, path), format: numberNames?.[path] }}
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

export const OUTCOMES = ['created', 'updated', 'removed'] as const;
export const OUTCOME_COLOURS = { created: 'success', updated: 'info', removed: 'error' } as const;

export const outcomeOf = ({ before, after }: { before: unknown; after: unknown }) =>
  after ? (before ? 'updated' : 'created') : 'removed';

/** Of several, the first is open, and each other opens on a click. */
function Folded({ index, item, children }: { index: number; item: Item; children: ReactNode }) {
  return (
    <Box component="details" open={index === 0} sx={{ typography: 'body2', ...UNDERLINED }}>
      <Box component="summary" sx={{ py: 1, cursor: 'pointer', overflowWrap: 'anywhere' }}>
        {children}
      </Box>
      <Box sx={{ pl: { sm: 2.5 }, pb: 1.5 }}>
        <Diff item={item} />
      </Box>
    </Box>
  );
}

interface Props {
  items: AuditItem[];
  /** The changes have yet to be made. */
  planned?: boolean;
}

/** Records with their differences. */
export const ItemList = memo(function ItemList({ items, planned }: Props) {
  const [translate, names] = [useTranslate(), useNames()];
  return (
    <div>
      {items.map((item, index) => (
        // New records may have no key yet.
        <Folded key={`${index} ${item.resource} ${item.key}`} index={index} item={item}>
          {item.resource !== DETAILS && (
            <Chip
              component="span"
              variant="outlined"
              color={OUTCOME_COLOURS[outcomeOf(item)]}
              label={translate(`preview.${planned ? 'outcomes' : 'made'}.${outcomeOf(item)}`)}
              sx={{ mx: 0.5 }}
            />
          )}
          <Box component="span" sx={{ mx: 0.5, color: 'text.secondary' }}>
            {names.resource(item.resource)}
          </Box>{' '}
          <RecordName item={item} />
        </Folded>
      ))}
    </div>
  );
});

const detailsOf = (after: Item['after']) => ({ resource: DETAILS, key: null, before: null, after });

/** What would be sent to outside systems. */
export const EffectList = memo(function EffectList({ effects }: Pick<Preview, 'effects'>) {
  const [translate, names] = [useTranslate(), useNames()];
  return (
    <section aria-label={translate('preview.sends')}>
      <Box sx={{ typography: 'h3' }}>{translate('preview.sends')}</Box>
      {effects.map(({ kind, payload }, index) => (
        <Folded key={index} index={index} item={detailsOf(payload)}>
          {names.action(kind === 'chat' ? 'chat-message' : kind)}
        </Folded>
      ))}
    </section>
  );
});
