export default {
  words: {
    'Limit Type': 'Tipo de límite',
    'Limit Name': 'Nombre del límite',
    Template: 'Plantilla',
    'Empty operators': 'Sin operadores',
    'The game type of the table.': 'El tipo de juego de la mesa.',
    "Always its table's.": 'Siempre el de su mesa.',
    // Tabs, bets and amounts
    Min: 'Mín.',
    Max: 'Máx.',
    Chips: 'Fichas',
    Straight: 'Pleno',
    Split: 'Caballo',
    Street: 'Transversal',
    Corner: 'Cuadro',
    Line: 'Seisena',
    Dozen: 'Docena',
    Column: 'Columna',
    'Even money': 'Suertes sencillas',
    Banker: 'Banca',
    Tie: 'Empate',
    Pairs: 'Parejas',
    Seat: 'Puesto',
    Behind: 'Apuesta detrás',
    'Perfect pairs': 'Parejas perfectas',
    Ante: 'Ante',
    Bonus: 'Bonus',
    '%{label} min': '%{label} mín.',
    '%{label} max': '%{label} máx.',
    'Chip %{n}': 'Ficha %{n}',
    roulette: 'ruleta',
    baccarat: 'bacará',
    blackjack: 'blackjack',
    poker: 'póquer',
    // Why a limit is refused
    'Settings must be configured': 'Hay que configurar los importes',
    'There must be at least one chip': 'Debe haber al menos una ficha',
    'There are two chips of %{n}': 'Hay dos fichas de %{n}',
    '%{label} %{n} has more decimals than %{code} has (%{n2})':
      '%{label}: %{n} tiene más decimales que %{code} (%{n2})',
    '%{label} %{n} is above %{label2} %{n2}': '%{label} (%{n}) supera %{label2} (%{n2})',
    '%{label} %{n} is ambiguous: write %{n2} or %{n3}':
      '%{label}: %{n} es ambiguo; escriba %{n2} o %{n3}',
    'These are %{label} bets, but the table plays %{label2}':
      'Estas apuestas son de %{label}, pero la mesa es de %{label2}',
    'The template already has this currency for this table':
      'La plantilla ya tiene esta moneda para esta mesa',
    'A template makes only Default limits': 'Una plantilla solo crea límites Default',
    'Choose a filter: Remove All never removes every limit':
      'Elija un filtro: «Eliminar todos» nunca elimina todos los límites',
    '%{name} has no limits to export': '%{name} no tiene límites que exportar',
    '%{name} has no limits for these tables, currencies and types':
      '%{name} no tiene límites configurados para estas mesas, monedas y tipos',
    // Warnings
    'The chips cannot make %{label} %{n}': 'Las fichas no permiten formar %{n} (%{label})',
    "%{label} %{n} is below the Default limit's %{n2}":
      '%{label} (%{n}) es menor que en el límite Default (%{n2})',
    '%{label} is %{worth}, but %{label2} has %{usual}':
      '%{label} equivale a %{worth}, frente a %{usual} en %{label2}',
    'The smallest chip': 'La ficha menor',
    'The largest chip': 'La ficha mayor',
    'the saved limit': 'el límite guardado',
    'the EUR limit': 'el límite en EUR',
    'the %{label} default': 'los valores predeterminados de %{label}',
    'The %{label} bet has no limit of its own': 'La apuesta «%{label}» no tiene un límite propio',
    '"%{name}" is not one of the usual %{label} bets':
      '"%{name}" no es una apuesta habitual de %{label}',
    'The tab "%{name}" is not one of the usual four, so its amounts are not checked':
      'La pestaña "%{name}" no es una de las cuatro habituales, así que sus importes no se comprueban',
    'These settings lack the usual tabs, so their amounts are not checked':
      'Estos ajustes no tienen las pestañas habituales, así que sus importes no se comprueban',
    'The limits that you are copying from count as extra, and are removed.':
      'Los límites de los que copia cuentan como sobrantes y se eliminan.',
    '%{code} 100 (%{worth}) becomes %{code2} 100 (%{worth2}), because Copy does not convert. Derive does.':
      '100 %{code} (%{worth}) pasa a ser 100 %{code2} (%{worth2}), porque Copiar no convierte. Derivar sí.',
    'The multiplier of %{code}, %{n}, is over three times off the rate, %{n2}.':
      'El multiplicador de %{code}, %{n}, se aparta más del triple del tipo de cambio, %{n2}.',
    // What the server refuses
    '%{type} %{code} limit of %{operator} on %{table}':
      'límite %{type} en %{code} de %{operator} en %{table}',
    'There is already a %{label}': 'Ya existe un %{label}',
    'There is already a %{label}, and %{n} more of these limits exist':
      'Ya existe un %{label}, y %{n} más de estos límites',
    'Limits are edited in the template. Unselect template to edit limits manually':
      'Los límites se editan en la plantilla. Quite la plantilla para editarlos a mano',
    'The template has no row for table %{n} in %{code}':
      'La plantilla no tiene fila para la mesa %{n} en %{code}',
    'The template has no limits for any of your tables':
      'La plantilla no tiene límites para ninguna de sus mesas',
    'With several source %{label}, each is copied to itself, and %{name} is not among them':
      'Con varios orígenes (%{label}), cada uno se copia sobre sí mismo, y %{name} no está entre ellos',
    tables: 'mesas',
    currencies: 'monedas',
    'limit types': 'tipos de límite',
    'Limits cannot be copied between games: %{table} plays %{field}, but %{table2} plays %{field2}':
      'No se pueden copiar límites entre juegos: %{table} es de %{field}, pero %{table2} es de %{field2}',
    'The multiplier of %{code} must be a number above 0':
      'El multiplicador de %{code} debe ser un número mayor que 0',
    'These operators have no %{code} limits for these tables and types':
      'Estos operadores no tienen límites en %{code} para estas mesas y tipos',
    '%{name} has no %{code} limits for these tables and types':
      '%{name} no tiene límites en %{code} para estas mesas y tipos',
    'The %{label} has other tabs than table, min, max and chips, whose numbers may not be money':
      'El %{label} tiene pestañas distintas de las cuatro habituales, cuyos números pueden no ser dinero',
    '%{n} has more digits than can be stored exactly':
      '%{n} tiene más dígitos de los que se pueden guardar con exactitud',
    'One call may touch at most %{n} limits. Do this in smaller parts.':
      'Una operación puede afectar como máximo a %{n} límites. Hágalo por partes.',
  },
};
