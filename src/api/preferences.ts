import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { useTranslate } from 'react-admin';
import { withChange, type PreferenceChange } from '../../core/preferences';
import { isObject, sameValue, type Values } from '../../core/values';
import { useOptionalUser } from './currentUser';
import { offers, useProvider, type ConsoleDataProvider } from './dataProvider';
import { messageOf } from './messageOf';
import { observable, stored, useObservable } from './observable';
import { session } from './session';
import { toast } from './toast';

/** Before an existing back end they stay here, each under its user's name and its own. */
const inBrowser = stored('lists', (found): Values => (isObject(found) ? found : {}));

/** What the bundled server has for one sign-in, and the changes that are on their way to it. */
const newState = () => ({
  signIn: session.get()?.id,
  saved: {} as Values,
  unsaved: [] as PreferenceChange[],
  calls: Promise.resolve(),
});

type State = ReturnType<typeof newState>;

let state = newState();
const [shown, isLoaded] = [observable<Values>({}), observable(false)];

function show() {
  const all = { ...state.saved };
  for (const change of state.unsaved) all[change.name] = withChange(all[change.name], change);
  if (!sameValue(all, shown.get())) shown.set(all);
}

session.subscribe(() => {
  if (session.get()?.id === state.signIn) return;
  state = newState();
  isLoaded.set(false);
  show();
});

/** Calls take turns, so that no answer overtakes a later one. None goes out for the next user. */
function inTurn(failure: string | undefined, call: (own: State) => Promise<void>) {
  const own = state;
  own.calls = own.calls
    .then(() => (own === state ? call(own) : undefined))
    .catch((error: unknown) => {
      if (failure && own === state) toast.error(messageOf(error), { title: failure });
    })
    .then(show);
  return own.calls;
}

/** Saves run side by side with anything else, and reload no list, so they are no `useOperation`. */
function save(provider: ConsoleDataProvider, change: PreferenceChange, failure: string) {
  state.unsaved.push(change);
  show();
  void inTurn(failure, async (own) => {
    try {
      own.saved[change.name] = (await provider.savePreference(change, {})).value ?? undefined;
    } finally {
      own.unsaved.shift();
    }
  });
}

/** What is kept for this user under a name. It can be anything, and must be checked. */
export function usePreference(name: string) {
  const [provider, translate] = [useProvider(), useTranslate()];
  const inFull = `${useOptionalUser()?.username} ${name}`;
  const [source, key] = offers('savePreference') ? [shown, name] : [inBrowser, inFull];
  const was = useSyncExternalStore(source.subscribe, () => source.get()[key]);

  /** It changes only the entries of a list, or the members of an object, that differ from now. */
  function keep(wanted: unknown) {
    const value: unknown = wanted === undefined ? undefined : JSON.parse(JSON.stringify(wanted));
    const change = { name, was, value };
    if (source === shown) return save(provider, change, translate('listTools.notSaved'));
    const all = inBrowser.reload();
    inBrowser.set({ ...all, [key]: withChange(all[key], change) });
  }
  return [was, keep] as const;
}

/** Reads the user's preferences, and again whenever they come back to the tab. True once it has tried. */
export function useLoadedPreferences(): boolean {
  const [provider, translate, user] = [useProvider(), useTranslate(), useOptionalUser()];
  const onServer = offers('getPreferences');

  const read = useEffectEvent(async (own: State) => {
    const items = await provider.getPreferences(undefined, { passive: true });
    own.saved = Object.fromEntries(items.map(({ name, value }) => [name, value]));
  });
  const start = useEffectEvent(async () => {
    const [first, prefix] = [state, `${user?.username} `];
    await inTurn(translate('listTools.notLoaded'), async (own) => {
      await read(own);
      if (!Object.keys(inBrowser.reload()).some((key) => key.startsWith(prefix))) return;
      const { carryOver } = await import('./carryOver');
      await carryOver(inBrowser, prefix, own.saved, (change) => {
        if (own !== state) throw new Error('The sign-in has ended');
        return provider.savePreference(change, {});
      });
    });
    if (first === state) isLoaded.set(true);
  });
  useEffect(() => {
    if (!onServer) return undefined;
    void start();
    const readAgain = () => void inTurn(undefined, (own) => read(own));
    window.addEventListener('focus', readAgain);
    return () => window.removeEventListener('focus', readAgain);
  }, [onServer]);
  return useObservable(isLoaded) || !onServer;
}
