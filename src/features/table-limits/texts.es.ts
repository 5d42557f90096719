export default {
  tableLimits: {
    form: 'Límites que comprobar',
    lacking: 'Falta elegir: %{names}',
    prompt: 'Seleccione operador, mesa y moneda para comprobar los límites',
    loading: 'Cargando…',
    none: 'La mesa no tiene límites configurados',
    noDefault: 'No hay límite Default: aquí solo los jugadores VIP tienen límites configurados.',
  },
};
