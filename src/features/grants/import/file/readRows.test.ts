import { expect, test, vi } from 'vitest';

vi.mock('../../../../api/http', () => {
  throw new Error('The session needs a window, which a worker lacks');
});

test("the worker's code loads without the http client", async () => {
  expect(await import('./readRows')).toHaveProperty('readRows');
});
