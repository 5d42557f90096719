export default {
  limitsAdjust: {
    title: 'Ajustar límites',
    way: 'Cómo',
    ways: { raise: 'Subir un', lower: 'Bajar un', set: 'Fijar en', cap: 'Limitar a' },
    percent: 'Porcentaje',
    euros: 'Euros',
    eurosHint: 'Cada moneda recibe este valor al tipo de cambio de hoy.',
    all: { max: 'Máx. de cada apuesta', min: 'Mín. de cada apuesta', chips: 'Todas las fichas' },
    roundHint: 'A dos cifras significativas: 54,722.55 pasa a 55,000, o a 54,000 si es un tope.',
  },
};
