import type { ImportKind } from '../../../../core/grants/columns';

export default function ImportDialog({ kind }: { kind: ImportKind }) {
  return kind;
}
