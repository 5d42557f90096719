export default {
  tomHorn: {
    assign: 'Asignar jugador',
    campaign: 'Campaña',
    playersHint: 'ID de jugadores, separados por comas o uno por línea',
    playersOf: 'Jugadores de %{name}',
    noCampaigns: 'No coincide ninguna campaña próxima o en curso',
    sameForAll: 'Una campaña propia de Tom Horn, que da lo mismo a todos sus jugadores',
  },
};
