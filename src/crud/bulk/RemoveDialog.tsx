import { useCount } from '../../ui/format';
import { useEntity } from '../entity';
import { usePreview } from '../preview/usePreview';
import { BulkPreview, type BulkProps } from './BulkPreview';

export default function RemoveDialog({ chosen, count, onClose, onDone }: BulkProps) {
  const { wire, page } = useEntity().resource;
  const title = useCount()('selection.removeTitle', count);
  const flow = usePreview('editInBulk', {
    first: { path: wire.path, body: { ...chosen, remove: true } },
    right: [page, 'remove'],
    inDialog: true,
    onDone,
  });
  return <BulkPreview flow={flow} title={title} onClose={onClose} />;
}
