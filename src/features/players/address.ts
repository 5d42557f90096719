import { useLocation } from 'react-router';

/** The address's last segment. `useParams` would turn an id that holds `%2F` into one with a slash. */
export function useLastSegment(): string {
  const segment = useLocation().pathname.split('/').findLast(Boolean) ?? '';
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
