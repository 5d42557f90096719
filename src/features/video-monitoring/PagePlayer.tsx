import { Box } from '@mui/material';
import { useState } from 'react';

const STYLE = { position: 'absolute', width: 1, height: 1, border: 0 };

/** A page on the console's own origin must not keep that origin, or it could read the sign-in. */
const sandboxOf = (address: string) =>
  new URL(address).origin === location.origin ? 'allow-scripts' : 'allow-scripts allow-same-origin';

/** A player page. Only a reload gives it a new token, so the old one stays until that has loaded. */
export function PagePlayer({ address, title }: { address: string; title: string }) {
  const [loaded, setLoaded] = useState(address);
  return [...new Set([loaded, address])].map((src) => (
    <Box
      key={src}
      component="iframe"
      src={src}
      title={title}
      sandbox={sandboxOf(src)}
      allow="autoplay; fullscreen"
      referrerPolicy="no-referrer"
      inert={src !== loaded}
      onLoad={() => setLoaded(src)}
      sx={{ ...STYLE, opacity: src === loaded ? 1 : 0 }}
    />
  ));
}
