import type english from './sentences.en';

export default {
  usual: 'Aquí aparecen los registros de %{page}.',
  filtered: 'Puede que el filtro oculte resultados.',
  clear: 'Borrar el filtro',
  create: 'Crear el primer registro',
  import: 'Importar un archivo',
  goTo: 'Ir a %{page}',
  about: {
    'aggr-config': 'Son ajustes en JSON para el agregador, cada uno con su clave.',
    'alarm-channels':
      'Un canal lleva las alarmas y las solicitudes al correo, a Slack, a Teams o a un webhook.',
    'alarm-thresholds':
      'Un umbral cambia cuánto debe durar un problema antes de que salte una alarma.',
    alarms:
      'Pitboss da la alarma por sí solo, por ejemplo si una ronda se atasca o el back end del juego no responde.',
    'approval-rules':
      'Una regla hace que los cambios de una página esperen a que otra persona los apruebe.',
    audit: 'Aquí queda registrado cada cambio, con quién lo hizo y cuándo.',
    'campaign-grants':
      'Aquí aparecen los giros gratis y las fichas gratis que se cargan a esta campaña.',
    campaigns: 'Una campaña es el presupuesto de un operador para giros gratis y fichas gratis.',
    'chat-flags':
      'El mensaje de un jugador genera aquí un aviso cuando coincide con una de las frases del chat.',
    'chat-history':
      'Lo que jugadores, crupieres y personal escriben en las mesas aparece aquí cuando el back end del juego lo envía.',
    'chat-phrases':
      'Una frase genera un aviso de daño, abuso o trampa en los mensajes del chat que la contienen.',
    'chat-queue': 'Los jugadores que escriben en una mesa esperan aquí hasta que alguien responde.',
    'chat-tables': 'Cada mesa tiene aquí su chat en cuanto se crea.',
    config: 'Son ajustes en JSON para los juegos, cada uno con su clave.',
    currencies:
      'Los límites y las asignaciones usan estas monedas, cada una con su tipo de cambio en euros.',
    'dealer-sessions':
      'Quién repartió en cada mesa, y cuándo, aparece aquí cuando el back end del juego lo comunica.',
    dealers: 'Un crupier inicia sesión en una mesa con una contraseña o una credencial.',
    'engine-operators':
      'Un operador del motor es la copia de un operador que usa el back end del juego. Se crea junto con el operador.',
    files: 'Aquí se publican las imágenes, los sonidos y otros archivos que cargan los juegos.',
    'free-spins':
      'Aquí aparecen los giros gratis otorgados con este proveedor. Antes, el operador necesita los ajustes del proveedor.',
    'game-types': 'Un tipo de juego, como la ruleta, indica a qué se juega en una mesa.',
    limits:
      'Un límite fija las apuestas mínimas y máximas de un operador, una mesa y una moneda. Los tres deben existir antes.',
    'limits-templates':
      'Una plantilla guarda límites que comparten varios operadores, para cambiarlos en un solo lugar.',
    logs: 'El back end del juego envía aquí cada llamada al monedero. Compruebe los ID o pruebe otra hora.',
    operators: 'Un operador es una marca de casino cuyos jugadores vienen a sus mesas.',
    partners: 'Un socio es la empresa o el grupo al que pertenecen los operadores.',
    'partners-settings': 'Guardan el token y los ajustes de un operador para un tipo de juego.',
    'provider-games': 'Son los juegos de otros proveedores. En ellos se otorgan los giros gratis.',
    'provider-names':
      'Un nombre de proveedor indica a qué proveedor pertenece un intervalo de ID de mesa.',
    proxies: 'Un proxy es un servidor por el que se llega a una fuente sin IP propia.',
    report: 'El informe resume, mes a mes, los giros gratis y las fichas gratis otorgados.',
    requests:
      'Un cambio llega aquí como solicitud cuando una regla exige aprobarlo o cuando se programa para más tarde.',
    roles: 'Un rol es un conjunto de permisos, página por página, que se da a los usuarios.',
    'saved-replies': 'Una respuesta guardada se elige en un chat en lugar de escribirla.',
    'softswiss-currencies': 'Son las monedas tal como las llama SoftSwiss, con sus decimales.',
    'source-proxies':
      'Un proxy de fuente da a una fuente otra dirección, con su propia clave de API. La fuente debe existir antes.',
    sources: 'Una fuente es el equipo del estudio que alimenta una mesa.',
    streams: 'Cada mesa tiene aquí su vídeo en cuanto se crea.',
    'table-limits': 'Los límites de un operador se fijan por mesa y moneda.',
    tables:
      'Una mesa es un juego en vivo al que se unen los jugadores. Tiene un ID, un nombre y un tipo de juego.',
    terms: 'Un término es un texto que muestran los juegos, con su traducción a cada idioma.',
    timeline:
      'Aquí aparecen los mensajes del chat, las transacciones y las asignaciones del jugador.',
    users: 'Un usuario es un miembro del personal que inicia sesión en esta consola.',
  },
} satisfies typeof english;
