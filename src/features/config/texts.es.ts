export default {
  config: {
    poster: 'Póster predeterminado',
    posterHint: 'Se sube al instante y su ruta se escribe en el valor.',
    uploadPoster: 'Subir…',
    noPosterName: 'El servidor no indicó qué nombre dio al póster.',
  },
};
