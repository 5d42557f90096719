import { useParams } from 'react-router';
import { DialogHost } from '../../crud/useDialog';
import { OneRequest } from './OneRequest';
import { RequestList } from './RequestList';

/** Open to everyone who is signed in. The server lists only what each may see. */
export default function RequestsPage() {
  const { id } = useParams();
  return <DialogHost key={id}>{id ? <OneRequest id={id} /> : <RequestList />}</DialogHost>;
}
