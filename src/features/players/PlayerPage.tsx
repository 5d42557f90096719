import { Heading } from '../../ui/layout';
import { useLastSegment } from './address';

export default function PlayerPage() {
  return <Heading>{useLastSegment()}</Heading>;
}
