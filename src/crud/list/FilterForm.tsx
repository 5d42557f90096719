import SearchIcon from '@mui/icons-material/Search';
import { Box, Button, Stack } from '@mui/material';
import {
  Children,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  type ReactNode,
} from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { asList, asText, sameValue, type Values } from '../../../core/values';
import { observable, useObservable } from '../../api/observable';
import { toast } from '../../api/toast';
import { Inline, UNDERLINED } from '../../ui/layout';
import { useOfferReset } from './searchBarReset';
import { useRows } from './useRows';

/** Runs the search on screen. False if its filters are at fault. */
type Search = () => boolean;

/** The search bar's, for as long as it shows other filters than the rows were asked for with. */
const pendingSearch = observable<Search | undefined>(undefined);

// A link may give 1 or "1" where the select gives [1].
const comparable = (value: unknown) => asList(value).map(asText);

export const filtersDiffer = (one: Values, other: Values) =>
  Object.keys({ ...one, ...other }).some(
    (name) => !sameValue(comparable(one[name]), comparable(other[name])),
  );

function useReportUnsearched(unsearched: boolean, search: Search) {
  const latest = useEffectEvent(search);
  useLayoutEffect(() => {
    if (!unsearched) return undefined;
    pendingSearch.set(() => latest());
    return () => pendingSearch.set(undefined);
  }, [unsearched]);
}

export const useUnsearched = () => useObservable(pendingSearch) !== undefined;

/** Starts something once the list is searched for what is on screen. `refusal` is the text for bad filters. */
export function useAfterSearch(
  start: () => void,
  refusal = 'listTools.correctFilters',
): () => void {
  const translate = useTranslate();
  const search = useObservable(pendingSearch);
  const isWaiting = useRef(false);
  useEffect(() => {
    if (search || !isWaiting.current) return;
    isWaiting.current = false;
    start();
  });
  return () => {
    if (!search) return start();
    isWaiting.current = search();
    if (!isWaiting.current) toast.warning(translate(refusal));
  };
}

interface Props {
  /** The inputs. */
  children: ReactNode;
  /** Buttons after Reset. */
  actions?: ReactNode;
  inputWidth?: number;
  /** In place of Search. */
  searchLabel?: string;
  canSearch?: boolean;
  /** The inputs hold other filters than the list was searched for. */
  unsearched: boolean;
  onSearch: Search;
  onReset: () => void;
}

/** Two inputs share a line of a phone, unless one holds a date or a checkbox's sentence. */
const filterCell = (width: number) => ({
  flex: { xs: '1 1 40%', sm: `0 0 ${width}px` },
  minWidth: 0,
  '&:has(.MuiCheckbox-root)': { flexBasis: { xs: '100%', sm: width } },
  '&&:has([data-period])': { flex: { xs: '1 1 100%', sm: '0 1 auto' } },
});

const BUTTONS = {
  gap: { xs: 0, sm: 1 },
  '& .MuiButton-text': { minWidth: 0, px: { xs: 1, sm: 1.75 } },
};

/** The bar above a list, with Search, Reset and Cancel. */
export function FilterForm({ actions, ...props }: Props) {
  const translate = useTranslate();
  const { isFetching } = useListContext();
  const { cancel } = useRows();
  const buttons = (
    <>
      {actions}
      {/* It keeps its place while hidden, so that nothing moves when a search starts. */}
      <Button
        color="error"
        onClick={cancel}
        style={{ visibility: isFetching ? 'visible' : 'hidden' }}
      >
        {translate('ui.cancel')}
      </Button>
    </>
  );
  return <SearchBar {...props} actions={buttons} />;
}

/** Inputs with Search and Reset, also for a page that is no generated list. */
export function SearchBar(props: Props) {
  const { children, actions, inputWidth = 190, canSearch = true, onSearch, onReset } = props;
  useReportUnsearched(props.unsearched, onSearch);
  useOfferReset(onReset);
  const translate = useTranslate();
  return (
    <Stack
      component="form"
      direction="row"
      aria-label={translate('crud.filters')}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSearch();
      }}
      sx={{ flexWrap: 'wrap', alignItems: 'flex-start', gap: 1.5, p: 2, ...UNDERLINED }}
    >
      {Children.map(children, (input) => input && <Box sx={filterCell(inputWidth)}>{input}</Box>)}
      <Inline sx={BUTTONS}>
        <Button type="submit" variant="outlined" startIcon={<SearchIcon />} disabled={!canSearch}>
          {props.searchLabel ?? translate('crud.search')}
        </Button>
        <Button color="inherit" onClick={onReset}>
          {translate('crud.reset')}
        </Button>
        {actions}
      </Inline>
    </Stack>
  );
}
