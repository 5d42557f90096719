import { Type } from 'typebox';
import { partsOf, rightTo, VERBS } from '../../../core/access';
import { choicesOf, findField } from '../../../core/fields';
import { fold } from '../../../core/values';
import {
  namesOf,
  reviewFileName,
  SECOND_FACTORS,
  type ReviewedUser,
  type ReviewFilter,
} from '../../../domain/accessReview';
import type { Feature, Work } from '../../context';
import { serverFault } from '../../faults';
import { sendValue } from '../../http/jsonInParts';
import { FULL_PAGES, pageQueries } from '../../http/queries';
import { FORMAT, sendTable } from '../../http/sheets';
import { needKnownPages } from '../../identity/rights';
import { fieldError } from '../../refusal';
import { inputOf, OptionalText } from '../../store/input';
import { recordExport } from '../audit/export.operations';
import { reviewAll } from './reviewAll';

const PAGE = '/access-review';

const FILTER = {
  right: OptionalText('Only those who have this right, such as `/limits:edit`.'),
  page: OptionalText('Only those who can do anything on this page.'),
  verb: Type.Optional(Type.Enum(VERBS, { description: 'Only those who can do this anywhere.' })),
  user: OptionalText("Any part of a user's name or e-mail address."),
};

/** `asks` tells the rights that the filter is about. */
async function review(
  work: Work,
  { right, user = '', ...filter }: ReviewFilter & { right?: string },
) {
  const { page, verb } = right ? partsOf(right) : filter;
  if (right && !VERBS.some((known) => known === verb))
    throw fieldError({ right: serverFault('access.noSuchPage', { right }) });
  if (page)
    needKnownPages(work.context.catalog, [`${page}:${verb ?? 'view'}`], right ? 'right' : 'page');
  const asks = (held: string, parts = partsOf(held)) =>
    [undefined, '*', parts.page].includes(page) && (verb ?? parts.verb) === parts.verb;
  const users = (await reviewAll(work)).filter(
    ({ username, email, rights }) =>
      fold(`${username}\n${email ?? ''}`).includes(fold(user)) &&
      (!(page ?? verb) || rights.some((held) => asks(held))),
  );
  return { users, asks };
}

const HEADER = [
  'User',
  'E-mail',
  'Type',
  'Status',
  'Roles',
  'Tables',
  'Operators',
  'Last sign-in (UTC)',
  'Second factor',
  'Single sign-on',
  'API token',
  'Token expires (UTC)',
  'Token last used (UTC)',
  'Page',
  'Path',
  ...VERBS,
];

/** A line for each page that a user or a token can do anything on, and one for those who have none. */
function* reviewLines({ context }: Work, { users, asks }: Awaited<ReturnType<typeof review>>) {
  const type = findField(context.catalog.get('users').fields, 'type');
  const types = new Map(type && choicesOf(type).map(({ value, label }) => [value, label]));
  const labels = new Map(context.catalog.pages.map(({ path, label }) => [path, label]));
  function pageCells(rights: string[]) {
    const pages = new Set(rights.flatMap((right) => (asks(right) ? partsOf(right).page : [])));
    const ticks = (page: string) =>
      VERBS.map((verb) => (rights.includes(rightTo(page, verb)) ? 'yes' : ''));
    return [...pages].map((page) => [labels.get(page), page, ...ticks(page)]);
  }
  const listed = (own: ReviewedUser['tables']) => (own ? namesOf(own) || 'None' : 'All');
  const noPage = Array.from({ length: VERBS.length + 2 }, () => '');

  for (const user of users) {
    const lead = [
      user.username,
      user.email,
      types.get(user.type),
      user.disabled ? 'Disabled' : 'Active',
      user.roles.join(', '),
      listed(user.tables),
      listed(user.operators),
      user.lastSignIn,
      SECOND_FACTORS[user.secondFactor],
      user.singleSignOn ? 'yes' : '',
    ];
    const own = pageCells(user.rights);
    yield [
      ...(own[0] ? own : [noPage]).map((cells) => [...lead, '', '', '', ...cells]),
      ...user.tokens.flatMap(({ name, expiresAt, lastUsedAt, rights }) =>
        pageCells(rights).map((cells) => [...lead, name, expiresAt, lastUsedAt, ...cells]),
      ),
    ];
  }
}

const TAG = 'Access Review';

export default {
  routes: [
    pageQueries(TAG, [PAGE])(`GET ${PAGE}`, 'List what each user and their tokens can do', {
      description: 'Roles from sign-on groups count as of the last sign-on.',
      input: inputOf({
        ...FILTER,
        ...FULL_PAGES,
      }),
      async answer(work, { limit, offset, ...filter }, reply) {
        const { users } = await review(work, filter);
        const pagination = { limit, offset, totalCount: users.length };
        return sendValue(reply, { items: users.slice(offset, offset + limit), pagination });
      },
    }),
    pageQueries(TAG, [PAGE], ['export'])(`GET ${PAGE}/export`, 'Download the same as a file', {
      input: inputOf({ ...FILTER, ...FORMAT }),
      async answer(work, { format, ...filter }, reply) {
        const found = await review(work, filter);
        await recordExport(work.context, reply.request, 'access-review', filter);
        const pages = reviewLines(work, found);
        return sendTable(reply, { name: reviewFileName(), header: HEADER, pages }, format);
      },
    }),
  ],
} satisfies Feature;
