export default {
  words: {
    Campaigns: 'Campañas',
    campaign: 'campaña',
    'Budget (EUR)': 'Presupuesto (EUR)',
    'Spent (EUR)': 'Gastado (EUR)',
    'Operator name': 'Nombre del operador',
    'The first day on which it grants, in UTC.': 'El primer día en que otorga, en UTC.',
    'The last day on which it grants, in UTC.': 'El último día en que otorga, en UTC.',
    'The End Date cannot be before the Start Date':
      'La fecha de fin no puede ser anterior a la de inicio',
    'Value per spin (EUR)': 'Valor por giro (EUR)',
    'Charged to campaign': 'Cargada a la campaña',
    'Monthly report': 'Informe mensual',
  },
  'promotion.otherOperator': 'Indica un operador distinto del de la campaña %{name}',
  'promotion.otherPromotion': 'Esta campaña de Tom Horn se carga a otra campaña',
  'promotion.betLevel':
    'Solo el proveedor sabe lo que cuesta un nivel de apuesta. Indique un valor por giro en euros (spinValueEUR)',
  'promotion.noRate':
    '%{code} no tiene tipo de cambio. Indique un valor por giro en euros (spinValueEUR)',
  'promotion.changed': 'La campaña o un tipo de cambio acaba de cambiar. Envíelo de nuevo',
  'promotion.notYet': 'La campaña %{name} no otorga nada antes del %{day}',
  'promotion.ended': 'La campaña %{name} no otorga nada después del %{day}',
  'promotion.overBudget':
    'Esto cuesta %{cost} EUR, pero a la campaña %{name} solo le quedan %{left} EUR de su presupuesto de %{budget} EUR. No se otorgó nada',
  'promotion.belowSpent':
    'El presupuesto de %{name} no puede ser menor que los %{spent} EUR gastados',
  'promotion.stays':
    'La campaña %{name} tiene asignaciones, así que no se puede eliminar. Póngale una fecha de fin',
  'promotion.keepsOperator':
    'La campaña %{name} tiene asignaciones, así que su operador no puede cambiar',
  'cancel.noChips': 'Las fichas gratis no se pueden anular',
  'cancel.noRight': 'No tiene permiso para anular en %{provider}',
  'cancel.shared': 'Su campaña de Tom Horn también tiene jugadores que no se cargan a esta campaña',
  'cancel.restored': 'Se restauró una copia de seguridad antes de confirmarse la anulación',
  'cancel.onItsWay': 'Está en camino y se anulará cuando llegue',
  'cancel.underWay': 'Su anulación ya está en curso',
};
