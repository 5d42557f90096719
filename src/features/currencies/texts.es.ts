export default {
  currencies: {
    import: 'Importar xml/json',
    follows: 'El tipo de cambio de la moneda base × el multiplicador.',
    stale: 'Este tipo de cambio automático tiene más de %{days} días',
    addToAggregator: 'Añadir a Monedas de SoftSwiss',
  },
  currencyImport: {
    title: 'Importar: %{list}',
    formats:
      'Tipos del BCE, la lista ISO 4217, JSON de RubyMoney o una lista simple en XML, JSON, CSV o .xlsx.',
    choose: 'Elegir un archivo',
    chooseAnother: 'Elegir otro archivo',
    outcomes: {
      rejected: 'Rechazadas',
      changed: 'Modificadas',
      new: 'Nuevas',
    },
    rejected:
      'Se rechazó %{smart_count} entrada. Corrija el archivo y elíjalo de nuevo. |||| Se rechazaron %{smart_count} entradas. Corrija el archivo y elíjalo de nuevo.',
    largeMoves:
      '%{smart_count} tipo de cambio varía más de un 20 %. |||| %{smart_count} tipos de cambio varían más de un 20 %.',
    readByServer:
      'El servidor lee el archivo por su cuenta, así que el resultado puede diferir de esta vista previa.',
    progress: 'Guardadas %{done} de %{total}',
    stopped:
      'La importación se detuvo en %{code}: %{cause} (guardadas %{done} de %{total}). Importe de nuevo para enviar el resto.',
  },
  softswissCurrencies: { import: 'Importar archivo xml/json' },
};
