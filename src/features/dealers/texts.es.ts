export default {
  dealers: {
    ongoing: 'En curso',
    barcodePlaceholder: '0-*',
    chooseRole: 'Elija Crupier u Observador',
    chooseTable: 'Elija al menos una mesa',
    tablesFailed: 'No se pudieron cargar las mesas: %{cause}',
    uploadFailed: 'No se pudo subir la foto',
    noPhotoPath: 'El servidor no indicó dónde está la foto',
    badge: 'Credencial',
    print: 'Imprimir',
    barcode: 'Código de barras %{code}',
    noBarcode: 'Este crupier no tiene código de barras. Edítelo para asignarle uno.',
    badBarcode:
      'Un código de barras solo admite letras latinas sin tilde, dígitos y signos de puntuación.',
  },
};
