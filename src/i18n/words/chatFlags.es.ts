export default {
  words: {
    'Chat Flags': 'Avisos del chat',
    'Chat Phrases': 'Frases del chat',
    Phrase: 'Frase',
    phrase: 'frase',
    Harm: 'Riesgo',
    Abuse: 'Insultos',
    Cheating: 'Trampas',
    Exception: 'Excepción',
    'Whole words. Wildcards: stem*, (one|other), a gap ...':
      'Palabras enteras. Comodines: raíz*, (una|otra), un hueco ...',
  },
  'flag.missing': 'No existe el aviso %{id}',
  'flag.closed': '%{user} ya ha cerrado este aviso',
  'flag.otherPlayer': 'El aviso %{id} es de otro jugador',
  'flag.waits':
    'Un jugador de %{name} (%{tableId}) puede estar en riesgo: hay un aviso sin atender',
  'phrase.brackets': 'Escriba las alternativas como (una|otra), sin paréntesis dentro',
  'phrase.partOfWord': 'Las alternativas deben ser palabras enteras, como en (perdí|perdido)',
  'phrase.star': 'Un * debe cerrar una palabra de al menos tres letras, o un texto japonés',
  'phrase.gap': 'Un hueco (...) debe ir entre palabras, y una frase tiene como máximo tres',
  'phrase.sign': 'Una frase no es una expresión regular y no puede contener %{sign}',
  'phrase.lines': 'Una frase ocupa una línea. Cree otra frase o escriba (una|otra)',
  'phrase.empty': 'Una frase necesita una palabra que no sea opcional',
};
