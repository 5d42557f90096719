import { Blob, File } from 'node:buffer';
import { screen, waitFor, within } from '@testing-library/react';
import type { UserEvent } from '@testing-library/user-event';
import { expect, onTestFinished, vi } from 'vitest';
import { answer } from '../../../../testing/calls';
import { readRows, type Job, type Reading } from '../file/readRows';

class WorkerInPlace {
  onmessage?: (event: { data: Reading }) => void;
  postMessage = (job: Job) => void readRows(job, (data) => this.onmessage?.({ data }));
  terminate() {}
}

/** Gives jsdom a worker and files that can be read. Returns the files that the page saves. */
export function stubFiles(): Blob[] {
  const saved: Blob[] = [];
  answer('get', '/campaigns', [
    200,
    { items: [{ id: 3, name: 'Spring budget' }], pagination: { totalCount: 1 } },
  ]);
  vi.stubGlobal('Worker', WorkerInPlace).stubGlobal('Blob', Blob).stubGlobal('File', File);
  vi.spyOn(URL, 'createObjectURL').mockImplementation((blob) => `blob:${saved.push(blob as Blob)}`);
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  onTestFinished(() => void vi.unstubAllGlobals().restoreAllMocks());
  return saved;
}

export async function chooseFile(user: UserEvent, content, name = 'grants.csv') {
  const input = await screen.findByLabelText('Choose a .csv or .xlsx file');
  await user.upload(input, new globalThis.File([content], name));
}

export async function correct(user: UserEvent, cell: string, value: string) {
  await user.clear(screen.getByLabelText(cell));
  await user.paste(value);
  await user.keyboard('{Enter}');
}

export const grid = () => within(screen.getByLabelText('Rows of the file'));

/** Waits for the grid to show these lines, each as `2 Ready`. */
export const expectLines = (...lines: string[]) =>
  waitFor(() => {
    const rows = screen.getByLabelText('Rows of the file').querySelectorAll('tbody tr');
    const textOf = (row: Element) =>
      [...row.querySelectorAll('th, strong')].map((part) => part.textContent).join(' ');
    expect([...rows].map(textOf)).toEqual(lines);
  });
