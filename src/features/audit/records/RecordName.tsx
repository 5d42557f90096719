import { Box } from '@mui/material';
import { nameOf } from '../../../crud/nameOf';
import { optionFor, useResourceOptions } from '../../../crud/useOptions';
import { LimitName } from '../../limits/list/cells';
import { recordOf, resourceOf, type Item } from './item';

/** The record's name at the time, and its key where the name does not hold that. */
export function RecordName({ item }: { item: Item }) {
  const [resource, record, key] = [resourceOf(item), recordOf(item), item.key ?? ''];
  // A sign-in or a command holds only the key, so it goes by today's name.
  const { options = [] } = useResourceOptions(key && !record ? resource : undefined);
  const { label, hint } = optionFor(options, key);
  const name =
    resource && record ? nameOf(resource, record) : [label, hint].filter(Boolean).join(' · ');
  const keyMark = (
    <Box component="span" sx={{ color: 'text.secondary', fontWeight: 400, whiteSpace: 'nowrap' }}>
      #{key}
    </Box>
  );

  if (resource?.name === 'limits' && record) {
    return (
      <>
        <LimitName record={{ ...record, id: key }} /> {keyMark}
      </>
    );
  }
  if (name === '' || name === key) return /^\d+$/.test(key) ? `#${key}` : key;
  return (
    <>
      {name} {!name.split(' · ').includes(key) && keyMark}
    </>
  );
}
