import { Box, Chip } from '@mui/material';
import { useTranslate } from 'react-admin';
import { partsOf, VERBS } from '../../../core/access';
import { choicesOf, findField } from '../../../core/fields';
import {
  namesOf,
  SECOND_FACTORS,
  type ReviewedUser,
  type ReviewFilter,
} from '../../../domain/accessReview';
import { catalog } from '../../../resources/catalog';
import { inOwnWords } from '../../i18n/language';
import { useCount } from '../../ui/format';
import { Inline, Muted, TWO_LINES } from '../../ui/layout';

interface Props {
  user: ReviewedUser;
}

const TYPE = findField(catalog.get('users').fields, 'type');

export function Roles({ user: { type, roles, signOnRoles } }: Props) {
  const translate = useTranslate();
  const name = TYPE && choicesOf(TYPE).find(({ value }) => value === type)?.label;
  const named = (role: string) =>
    signOnRoles.includes(role) ? translate('accessReview.bySignOn', { role }) : role;
  return (
    <Inline sx={{ gap: 0.5 }}>
      {translate(`resources.users.choices.type.${type}`, { _: name })}
      {roles.map((role) => (
        <Chip key={role} label={named(role)} />
      ))}
    </Inline>
  );
}

export function Narrowing({ user }: Props) {
  const translate = useTranslate();
  return (['operators', 'tables'] as const).map((kind) => {
    const keys = user[kind];
    const listed = (keys && namesOf(keys)) || translate('accessReview.nothing');
    return keys && <Muted key={kind}>{translate(`accessReview.only.${kind}`, { listed })}</Muted>;
  });
}

/** The verbs on the page that was asked about, or else on how many pages they can do something. */
export function Reach({ user, filter: { page, verb } }: Props & { filter: ReviewFilter }) {
  const [translate, counted] = [useTranslate(), useCount()];
  const held = user.rights.map(partsOf);
  const pages = new Set(held.flatMap((each) => (verb && each.verb !== verb ? [] : each.page)));
  const verbs = VERBS.filter((wanted) =>
    held.some((each) => each.verb === wanted && (page ?? each.page) === each.page),
  );
  if (pages.size === 0) return translate('roles.none');
  return (
    <>
      {verbs.map((each) => translate(`roles.verbs.${each}`)).join(', ')}
      {!page && (
        <Muted>
          {verb && `${translate(`roles.verbs.${verb}`)}: `}
          {counted('accessReview.pages', pages.size)}
        </Muted>
      )}
      <Box sx={{ minWidth: 240, '& p': TWO_LINES }}>
        <Narrowing user={user} />
      </Box>
    </>
  );
}

export function SecondFactor({ user: { secondFactor, singleSignOn } }: Props) {
  const translate = useTranslate();
  const label = inOwnWords(SECOND_FACTORS[secondFactor]);
  return (
    <>
      {secondFactor === 'none' ? <Chip color="warning" variant="outlined" label={label} /> : label}
      {singleSignOn && <Muted>{translate('profile.signOn.title')}</Muted>}
    </>
  );
}
