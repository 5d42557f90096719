import { Fragment } from 'react';

/** A file's header line, which breaks between its names. */
export const ColumnNames = ({ line }: { line: string }) => (
  <code>
    {line.split(/(?<=;)/).map((name) => (
      <Fragment key={name}>
        {name}
        <wbr />
      </Fragment>
    ))}
  </code>
);
