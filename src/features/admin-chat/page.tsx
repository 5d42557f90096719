import { useParams } from 'react-router';
import { NotFoundPage } from '../../app/NotFoundPage';
import { Overview } from './overview/Overview';
import { TableChat } from './table/TableChat';

export default function AdminChatPage() {
  const { tableId } = useParams();
  if (tableId === undefined) return <Overview />;
  if (!/^\d{1,15}$/.test(tableId)) return <NotFoundPage />;
  return <TableChat key={tableId} tableId={Number(tableId)} />;
}
