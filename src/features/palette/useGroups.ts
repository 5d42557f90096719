import AccountCircle from '@mui/icons-material/AccountCircleOutlined';
import MoreHoriz from '@mui/icons-material/MoreHoriz';
import type { ComponentType } from 'react';
import { useTranslate, type TranslateFunction } from 'react-admin';
import icons from 'virtual:menu-icons';
import { searchForm, soughtForm } from '../../../core/dictionary';
import type { Page } from '../../../core/pages';
import type { Resource } from '../../../core/resource';
import { asText, type Values } from '../../../core/values';
import { catalog } from '../../../resources/catalog';
import { useCan } from '../../api/authProvider';
import { offers } from '../../api/dataProvider';
import { sortRecords } from '../../api/wireLists';
import { groupLabelOf, labelOf, useAllowedPages } from '../../app/layout/pages';
import { filteredList, recordLink } from '../../crud/tools/links';
import { markedName } from '../../crud/entity';
import { operatorPage } from '../operators/OperatorLink';
import { usePlayerSearch } from '../players/usePlayerSearch';
import { isOffered, useRecordSearch, type Found } from './useRecordSearch';

/** So few letters are inside too many words. Japanese has no spaces to mark a word's start. */
const TOO_SHORT = /^[\p{Script=Latin}\p{Script=Cyrillic}]{1,2}$/u;

/** How well `text` fits what was typed: whole, at its start, at a word's start, anywhere, or 0. */
function fitOf(text: string, typed: string): number {
  const [whole, part] = [searchForm(text), soughtForm(typed)];
  if (whole === part) return 4;
  if (whole.startsWith(part)) return 3;
  if (whole.includes(` ${part}`)) return 2;
  return whole.includes(part) && !TOO_SHORT.test(part) ? 1 : 0;
}

/** The items with a text that holds what was typed, best first and otherwise in their order. */
function bestMatches<Item>(items: Item[], typed: string, textsOf: (item: Item) => string[]) {
  return items
    .map((item) => ({ item, fit: Math.max(...textsOf(item).map((text) => fitOf(text, typed))) }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit)
    .map(({ item }) => item);
}

const [RECORDS_SHOWN, PLAYERS_SHOWN] = [5, 10];

export interface Destination {
  id: string;
  label: string;
  hint?: string;
  to: string;
  Icon?: ComponentType;
}

/** A resource that the palette searches, and the page on which this user sees it. */
interface Target {
  resource: Resource;
  page: Page;
}

const targetsAmong = (pages: Page[]): Target[] =>
  catalog.resources
    .filter(({ palette }) => palette.length > 0)
    .flatMap((resource) =>
      catalog
        .pagesReading(resource.name)
        .flatMap((path) => pages.filter((page) => page.path === path))
        .slice(0, 1)
        .map((page) => ({ resource, page })),
    )
    .sort((a, b) => pages.indexOf(a.page) - pages.indexOf(b.page));

/** On its own page a record opens. A page that only shows it narrows its list to it, if it can. */
function linkTo({ resource: { key, list, page: own }, page }: Target, record: Values): string {
  const value = record[key.name];
  if (page.path === '/operators' && offers('getOperatorSummary')) return operatorPage(value);
  if (page.path === '/campaigns') return `${own}/${asText(value)}`;
  if (page.path === own) return recordLink(own, asText(value));
  const filter = list.filters.find((each) => each.fields[0] === key && isOffered(each));
  return filteredList(page.path, filter && { [filter.name]: value });
}

function recordGroup(target: Target, found: Found, typed: string, translate: TranslateFunction) {
  const { resource, page } = target;
  const searched = resource.palette.flatMap(({ fields }) => fields);
  const others = searched.filter((field) => field !== resource.select.label);
  const byName = sortRecords(found.records, { field: resource.select.label.name, order: 'ASC' });
  // The records of the search before stay for as long as they fit what is typed now.
  const matches = bestMatches(byName, typed, (record) =>
    searched.map(({ name }) => asText(record[name])),
  );
  const destinations = matches.slice(0, RECORDS_SHOWN).map((record): Destination => ({
    id: `${resource.name} ${asText(record.id)}`,
    label: markedName(resource, record),
    hint: others.flatMap(({ name }) => asText(record[name]) || []).join(' · '),
    to: linkTo(target, record),
    Icon: icons[resource.page],
  }));
  const total = Math.max(matches.length, found.widest?.total ?? 0);
  if (found.typed === typed && total > destinations.length) {
    destinations.push({
      id: `${resource.name} more`,
      label: translate('palette.more', { page: labelOf(page, translate) }),
      to: filteredList(page.path, found.widest?.filter),
      Icon: MoreHoriz,
    });
  }
  return destinations;
}

function usePageGroup(pages: Page[], typed: string) {
  const translate = useTranslate();
  const offered: (Destination & { english?: string })[] = pages.map((page) => ({
    id: page.path,
    label: labelOf(page, translate),
    // Manuals and colleagues use the English name in every language.
    english: page.label,
    hint: groupLabelOf(page, translate),
    to: page.path,
    Icon: icons[page.path],
  }));
  const profile = { id: '/profile', label: translate('profile.title'), to: '/profile' };
  if (useCan('getProfile')) offered.push({ ...profile, Icon: AccountCircle });
  const named = bestMatches(offered, typed, ({ label, english = label }) => [label, english]);
  const inGroup = bestMatches(offered, typed, ({ hint = '' }) => [hint]);
  const atPath = bestMatches(offered, typed, ({ to }) => [to.slice(1)]);
  return {
    label: translate('palette.pages'),
    destinations: typed ? [...new Set([...named, ...atPath, ...inGroup])] : offered,
  };
}

/** What the palette offers for a text: of the pages and records, only those that the user may open. */
export function useGroups(typed: string) {
  const translate = useTranslate();
  const pages = useAllowedPages();
  const targets = targetsAmong(pages);
  const resources = targets.map(({ resource }) => resource);
  const found = useRecordSearch(resources, typed);
  const searches = (typed ? targets : []).map((target) => {
    const { name, page, title } = target.resource;
    const result = found[name];
    return {
      label: translate(`pages.${page.slice(1)}`, { _: title }),
      destinations: result ? recordGroup(target, result, typed, translate) : [],
      isDone: result?.typed === typed,
      failure: result?.failure,
    };
  });
  const { rounds, players, ...outcome } = usePlayerSearch(typed);
  searches.push({
    label: translate('players.all'),
    destinations: players.slice(0, PLAYERS_SHOWN),
    ...outcome,
  });
  // A round's id is pasted whole, so Enter should open it.
  const first = { label: translate('players.rounds'), destinations: rounds };
  const groups: { label: string; destinations: Destination[] }[] = [
    first,
    usePageGroup(pages, typed),
    ...searches,
  ];
  return {
    groups: groups.filter(({ destinations }) => destinations.length > 0),
    searching: searches.some(({ isDone }) => !isDone),
    failures: searches.filter(({ isDone, failure }) => isDone && failure !== undefined),
  };
}
