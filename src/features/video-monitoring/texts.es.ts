export default {
  video: {
    streams: 'Transmisiones',
    prompt: 'Elija las transmisiones que quiere ver',
    none: 'No hay transmisiones que ver',
    notList: 'El servidor no respondió con una lista de transmisiones.',
    listFailed: 'No se pudo cargar la lista de transmisiones. %{cause}',
    statusFailed: 'No se sabe qué mesas están cerradas. %{cause}',
    unset: {
      title: 'El vídeo no está configurado',
      bundled:
        'No hay una dirección de transmisión configurada. Defina PITBOSS_STREAM_URL en el servidor.',
      consoleOnly:
        'No hay una dirección de transmisión configurada. Defina "streamUrl" en config.json.',
    },
    ended: {
      title: 'La supervisión se detuvo tras 24 horas',
      text: 'Esta pantalla ya no mantiene su sesión abierta.',
      resume: 'Seguir viendo',
    },
    tile: '%{name} (%{tableId})',
    closedHint: '%{tableId} · Cerrada',
    play: 'Reproducir %{tile}',
    pause: 'Pausar %{tile}',
    fullScreen: 'Ver %{tile} a pantalla completa',
    remove: 'Quitar %{tile}',
    recording: 'Es una grabación, no en vivo',
    unnamed: 'Esta mesa no tiene transmisión',
    health: {
      connecting: 'Conectando…',
      stalled: 'La transmisión se ha congelado',
      down: 'La transmisión está caída',
    },
    retrying: 'Se reconecta automáticamente',
    noToken: 'Sin token de vídeo: %{cause}',
    emptyToken: 'El back end del juego respondió sin él.',
  },
};
