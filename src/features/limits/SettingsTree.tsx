import { Box } from '@mui/material';
import { isLosslessNumber } from 'lossless-json';
import { groupedDigits, plainDigits } from '../../../core/numbers';
import { asText, isObject } from '../../../core/values';
import { hasUsualShape, nameLabel } from '../../../domain/limits/amounts';
import { inOwnWords } from '../../i18n/language';

const STYLE = {
  fontSize: '0.8125rem',
  fontVariantNumeric: 'tabular-nums',
  overflowWrap: 'anywhere',
  '& dl, & dd': { m: 0 },
  '& > dl': {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))',
    alignItems: 'start',
    gap: '16px 32px',
  },
  '& .branch > dt': { py: 0.5, fontWeight: 600 },
  '& .branch > dd': { pl: 1.5, borderLeft: 2, borderColor: 'divider' },
  '& .leaf': { display: 'flex', justifyContent: 'space-between', gap: 2, py: 0.25 },
  '& .leaf > dt': { color: 'text.secondary' },
  '& .leaf > dd': { textAlign: 'right' },
};

/** A chip's position is never shown. */
const withoutPosition = (item: unknown) =>
  isObject(item) && Object.keys(item).sort().join() === 'position,value' ? item.value : item;

function childrenOf(node: unknown): [key: string, child: unknown][] {
  if (isObject(node) && !isLosslessNumber(node)) return Object.entries(node);
  return Array.isArray(node) ? node.map((item, at) => [`#${at + 1}`, withoutPosition(item)]) : [];
}

/** `usual`: the keys are known bets and the numbers are money. Any other tree is shown as it came. */
function TreeNode({ node, usual }: { node: unknown; usual: boolean }) {
  const children = childrenOf(node);
  if (typeof node === 'number') return (usual ? groupedDigits : plainDigits)(node);
  if (isLosslessNumber(node)) return node.value;
  if (children.length === 0) return asText(node) || '—';
  return (
    <dl>
      {children.map(([key, child]) => (
        <div key={key} className={childrenOf(child).length > 0 ? 'branch' : 'leaf'}>
          <dt>{usual ? inOwnWords(nameLabel(key)) : key}</dt>
          <dd>
            <TreeNode node={child} usual={usual} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** All of a limit's amounts, to be read. */
export const SettingsTree = ({ settings }: { settings: unknown }) => (
  <Box sx={STYLE}>
    <TreeNode node={settings} usual={isObject(settings) && hasUsualShape(settings)} />
  </Box>
);
