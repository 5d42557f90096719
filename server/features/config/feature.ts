import type { Feature } from '../../context';

export default {
  seed: {
    config: [
      { key: 'default_table_settings', type: 1, value: { logo: '' } },
      { key: 'default_poster', type: 1, value: { poster: '' } },
    ],
  },
} satisfies Feature;
