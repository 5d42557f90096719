import { UNSAFE_createMemoryHistory as createMemoryHistory } from 'react-router';
import { createRouter } from '../ui/navigation';

/** A router at `path`, with the means for a test to watch and move it. */
export function memoryRouter(path: string) {
  const router = createRouter(createMemoryHistory({ initialEntries: [path] }));
  const { place, navigator } = router;
  return {
    ...router,
    get state() {
      return place.get();
    },
    subscribe: place.subscribe,
    navigate: (to: string | number) =>
      Promise.resolve(typeof to === 'number' ? navigator.go(to) : navigator.push(to)),
  };
}
