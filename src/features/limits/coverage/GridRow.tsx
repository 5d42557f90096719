import { memo } from 'react';
import { useTranslate } from 'react-admin';
import { inOwnWords } from '../../../i18n/language';
import { countSet, rangeOf, STATES, type Row } from './grid';

interface Props {
  row: Row;
  /** A 1 or a 0 for each cell. As a text, it lets the rows that did not change be skipped. */
  selected: string;
  /** The column that Tab stops at, if it is in this row. */
  tabStop?: number;
}

export const GridRow = memo(function GridRow({ row, selected, tabStop }: Props) {
  const translate = useTranslate();
  const { tableId, name, cells } = row;
  const words = new Map(STATES.map((state) => [state, translate(`limitsCoverage.${state}`)]));
  const tabIndex = (column: number) => (column === tabStop ? 0 : -1);
  return (
    <tr>
      <th scope="row" title={name} tabIndex={tabIndex(0)}>
        {name}
        <small>
          {tableId} ·{' '}
          {translate('limitsCoverage.setOf', { set: countSet(cells), total: cells.length })}
        </small>
      </th>
      {cells.map(({ key, currency, state, limit }, index) => {
        const range = limit && rangeOf(limit);
        const said = [
          words.get(state),
          range,
          ...(limit?.warnings ?? []).map((warning) => inOwnWords(warning)),
        ].filter(Boolean);
        return (
          <td
            key={key}
            className={state}
            aria-label={`${name}, ${currency}: ${said.join('. ')}`}
            aria-selected={selected[index] === '1'}
            tabIndex={tabIndex(index + 1)}
          >
            <span className="tick" />
            {range ?? words.get(state)}
          </td>
        );
      })}
    </tr>
  );
});
