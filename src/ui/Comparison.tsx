import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';

const STYLE = {
  width: '100%',
  maxWidth: 860,
  tableLayout: 'fixed',
  borderCollapse: 'collapse',
  typography: 'body2',
  '& th, & td': {
    py: 0.5,
    pl: 0,
    pr: 1.5,
    textAlign: 'left',
    verticalAlign: 'top',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
  '& th': { color: 'text.secondary', fontWeight: 400 },
  '& th:first-of-type': { width: '32%' },
  '& thead th': { fontWeight: 600 },
  '& tbody tr': { borderTop: 1, borderColor: 'divider' },
  '& td + td': { fontWeight: 600 },
};

interface Props {
  label?: string;
  /** The headings of the values. */
  sides: string[];
  lines: { key: string; label: string; values: ReactNode[] }[];
}

/** Fields, each with its value on every side. The later side stands out. */
export function Comparison({ label, sides, lines }: Props) {
  const translate = useTranslate();
  return (
    <Box component="table" aria-label={label} sx={STYLE}>
      <thead>
        <tr>
          {[translate('ui.field'), ...sides].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.key}>
            <th scope="row">{line.label}</th>
            {line.values.map((value, index) => (
              <td key={index}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Box>
  );
}
