import { createHash } from 'node:crypto';
import { DAY_MS } from '../../core/time';

function banner(title: string, colour: string, [width, height] = [1280, 720]) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
  <rect width="100%" height="100%" fill="${colour}"/>
  <circle cx="85%" cy="30%" r="${height / 2}" fill="#fff" opacity=".1"/>
  <text x="50%" y="55%" fill="#fff" font-family="sans-serif" font-size="${height / 7}" text-anchor="middle">${title}</text>
</svg>
`;
}

const WIDE: [number, number] = [1200, 400];

const FILES = {
  'default-poster-config/default-posters/back-soon.svg': banner('Back in a moment', '#14532d'),
  'default-poster-config/default-posters/shuffling.svg': banner('Shuffling the shoe', '#1e3a8a'),
  'documents/rules/baccarat.md':
    '# Baccarat\n\nBet on Player, Banker or Tie. The hand nearer to nine wins.\n',
  'documents/rules/roulette.md': '# Roulette\n\nOne zero. A straight bet pays 35 to 1.\n',
  'documents/studio-hours.csv': 'studio;opens;closes\nRiga;00:00;24:00\nLima;12:00;04:00\n',
  'images/banners/high-rollers.svg': banner('High Rollers Night', '#7f1d1d', WIDE),
  'images/banners/lightning-hour.svg': banner('Lightning Hour', '#92400e', WIDE),
  'images/banners/weekend-cashback.svg': banner('Weekend Cashback', '#581c87', WIDE),
  'images/banners/winter/snow-spins.svg': banner('Snow Spins', '#0e7490', WIDE),
  'images/tables/default.svg': banner('Live table', '#166534', [600, 300]),
};

export const blobs = Object.values(FILES).map((text) => new TextEncoder().encode(text));

export const records = {
  files: Object.entries(FILES).map(([path, text], index) => ({
    path,
    blob: createHash('sha256').update(text).digest('hex'),
    size: Buffer.byteLength(text),
    date: new Date(Date.now() - (index + 1) * 2.37 * DAY_MS).toISOString(),
  })),
};
