import { fireEvent, render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router';
import { expect, it } from 'vitest';
import { AddressPager, usePagedAddress } from './AddressPager';

function List({ total }: { total?: number }) {
  const address = usePagedAddress();
  return (
    <>
      <output>{address.given.toString()}</output>
      <AddressPager shrinks {...{ address, total }} filter={{ view: 'inbox', kind: '' }} />
    </>
  );
}

const listOf = (total?: number) => (
  <MemoryRouter initialEntries={['/?view=inbox&page=3']}>
    <List total={total} />
  </MemoryRouter>
);

it('leaves a page once it is known to have emptied, and keeps the filter', async () => {
  const { rerender } = render(listOf());
  rerender(listOf(51));
  expect(screen.getByText('view=inbox&page=3')).toBeTruthy();
  rerender(listOf(50));
  await screen.findByText('view=inbox&page=2');
  fireEvent.click(screen.getByLabelText('crud.firstPage'));
  await screen.findByText('view=inbox');
});
