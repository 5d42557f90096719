import { Box } from '@mui/material';
import { memo, type ComponentProps } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { getConfig } from '../../../api/config';
import { useTexts } from '../useTexts';

/** A picture loads only from the published files, so that a text cannot report who reads it. */
function publishedAddress(source: string): string | undefined {
  const base = new URL(getConfig().cdnUrl.replace(/\/*$/, '/'), location.origin).href;
  const address = source && URL.canParse(source, base) ? new URL(source, base).href : '';
  return address.startsWith(base) ? address : undefined;
}

function PublishedImage({ src = '', alt = '' }: ComponentProps<'img'>) {
  const text = useTexts();
  const address = publishedAddress(src);
  if (!address) return <em>{text('editor.foreignImage', { name: alt || src })}</em>;
  return <img src={address} alt={alt} />;
}

const COMPONENTS: Components = {
  img: PublishedImage,
  a: ({ href, children }) => (
    <a href={href || undefined} target="_blank" rel="noreferrer">
      {children}
    </a>
  ),
};

const STYLE = {
  overflow: 'auto',
  overflowWrap: 'anywhere',
  px: 2,
  borderRadius: 1,
  bgcolor: 'background.default',
  typography: 'body2',
  '& h1': { fontSize: '1.4rem' },
  '& h2': { fontSize: '1.1rem' },
  '& img': { maxWidth: '100%' },
  '& a': { color: 'primary.main' },
  '& table': { borderCollapse: 'collapse' },
  '& th, & td': { border: 1, borderColor: 'divider', px: 1.5, py: 0.5 },
};

/** HTML in the text is shown as text. */
export const MarkdownPreview = memo(({ markdown }: { markdown: string }) => (
  <Box component="section" aria-label={useTexts()('editor.preview')} sx={STYLE}>
    <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
      {markdown}
    </Markdown>
  </Box>
));
