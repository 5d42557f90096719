import type { Capability } from '../../core/wire';
import { currentUser, useOptionalUser } from './currentUser';

/** Whether the back end does more than the specified calls. An existing one lists nothing. */
export const hasCapability = (name: Capability): boolean =>
  currentUser.get()?.capabilities.includes(name) ?? false;

export const useCapability = (name: Capability): boolean =>
  useOptionalUser()?.capabilities.includes(name) ?? false;

/** Which of the two back ends this is. Before the sign-in, none is known to be the bundled one. */
export const isBundled = (): boolean => hasCapability('write-headers');
