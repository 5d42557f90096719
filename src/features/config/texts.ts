export default {
  config: {
    poster: 'Default poster',
    posterHint: 'It is uploaded at once, and its path is written into the value.',
    uploadPoster: 'Upload…',
    noPosterName: 'The server did not say what it named the poster.',
  },
};
