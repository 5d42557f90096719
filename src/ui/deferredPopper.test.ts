import { expect, test, vi } from 'vitest';
import { deferredPopper } from './deferredPopper';

const anchor = { getBoundingClientRect: () => new DOMRect(100, 20, 40, 30) };

test('the library takes over the boxes that are still open, and later ones at once', async () => {
  const popper = { update: vi.fn(), forceUpdate: vi.fn(), destroy: vi.fn() };
  const library = vi.fn((_anchor, _box: HTMLElement) => popper);
  const loading = Promise.resolve(library);
  const create = deferredPopper(() => loading);
  const [closed, open, later] = ['a', 'b', 'i'].map((tag) => document.createElement(tag));

  create(anchor, closed, {}).destroy();
  const early = create(anchor, open, {});
  await loading;
  expect(create(anchor, later, {})).toBe(popper);
  expect(library.mock.calls.map(([, box]) => box)).toEqual([open, later]);
  early.destroy();
  expect(popper.destroy).toHaveBeenCalledOnce();
});

test.each([
  ['bottom', 120],
  ['bottom-start', 100],
])('without the library a box stays at the %s of its anchor', async (placement, x) => {
  const loading = Promise.reject(new Error('Offline'));
  const box = document.createElement('div');
  deferredPopper(() => loading)(anchor, box, { placement });
  await expect(loading).rejects.toThrow('Offline');
  expect(box.style.transform).toBe(`translate(${x}px, 50px)`);
});
