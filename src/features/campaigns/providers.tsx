import {
  FILE_COLUMNS,
  KINDS,
  type GrantKind,
  type ImportKind,
} from '../../../domain/grants/columns';
import chipsPage from '../../../resources/upload-free-chips.page';
import { inOwnWords } from '../../i18n/language';
import { Muted } from '../../ui/layout';
import { useText } from './parts';

export const providerName = (kind: GrantKind) => inOwnWords(KINDS[kind].label);

const ALL = (Object.keys(FILE_COLUMNS) as ImportKind[]).filter(
  (kind) => kind !== 'chips' || !chipsPage.off,
);

/** Names the providers whose grants the user's rights leave out. */
export function Coverage({ providers }: { providers: ImportKind[] }) {
  const text = useText();
  const list = ALL.filter((kind) => !providers.includes(kind))
    .map(providerName)
    .join(', ');
  return list && <Muted>{text('hidden', { list })}</Muted>;
}
