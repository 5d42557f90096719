export default {
  users: {
    chosenPages: 'Solo las páginas activadas abajo',
    besides:
      'Además de sus roles, en estas páginas puede hacerlo todo salvo aprobar, y ver sus secretos.',
    narrow: {
      tables: 'Si no elige ninguna, trabaja con todas las mesas.',
      partners: 'Si no elige ninguno, trabaja con todos los operadores.',
    },
    enabled: 'Activada',
    disabled: 'Desactivada',
    status: {
      active: 'Activo',
      hasTotp: 'Autenticador activado',
      requireTotp: 'Autenticador obligatorio',
    },
    ownAccount: 'Es su propia cuenta: se cerrará su sesión.',
  },
};
