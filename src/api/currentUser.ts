import { asList, asText, isObject } from '../../core/values';
import type { CurrentUser } from '../../core/wire';
import { observable, useObservable } from './observable';
import { onOtherSignIn } from './session';

export const currentUser = observable<CurrentUser | undefined>(undefined);

export const setCurrentUser = currentUser.set;

/** Counts the signs that the server knows other rights than this tab does. */
export const rightsDoubts = observable(0);

export const doubtRights = (): void => rightsDoubts.set(rightsDoubts.get() + 1);

let rightsMark: string | undefined;

/** Every answer of the bundled server has a mark of the caller's rights. */
export function noteRights(mark: string | null): void {
  const last = rightsMark;
  rightsMark = mark ?? last;
  if (last && last !== rightsMark) doubtRights();
}

// A user is forgotten with the sign-in that loaded it, whichever tab ends that.
onOtherSignIn(() => {
  rightsMark = undefined;
  setCurrentUser(undefined);
});

/** Reads the reply of `/users/me`. Only an explicit null opens every page. */
export function userOf(reply: unknown): CurrentUser {
  if (!isObject(reply) || !Number.isInteger(Number(reply.type ?? NaN))) {
    throw new Error('The server did not say which role you have.');
  }
  const capabilities = asList(reply.capabilities).map(asText);
  return {
    username: asText(reply.username),
    type: Number(reply.type),
    allowedPages: reply.allowedPages === null ? null : asList(reply.allowedPages).map(asText),
    capabilities,
    // An existing back end's member of that name could mean anything.
    ...(capabilities.includes('roles') && {
      rights: asList(reply.rights).map(asText),
      narrowedBy: asList(reply.narrowedBy).map(asText),
    }),
  };
}

/** An existing back end lists no capabilities. Before the sign-in, nothing is known of either. */
export const isBundled = (): boolean =>
  currentUser.get()?.capabilities.includes('write-headers') ?? false;

/** For what also shows without sign-in. */
export const useOptionalUser = (): CurrentUser | undefined => useObservable(currentUser);

export function useCurrentUser(): CurrentUser {
  const user = useOptionalUser();
  if (!user) throw new Error('useCurrentUser needs a page behind the sign-in');
  return user;
}
