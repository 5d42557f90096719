export default {
  words: {
    'Alarm Channels': 'Canales de alarma',
    channel: 'canal',
    Webhook: 'Webhook',
    "The webhook's URL, or e-mail addresses parted by commas.":
      'La URL del webhook, o direcciones de correo separadas por comas.',
    'Signing secret': 'Secreto de firma',
    Kinds: 'Tipos de alarma',
    'Empty: all kinds': 'Vacío: todos los tipos',
    'All kinds': 'Todos los tipos',
    'Minutes between reminders': 'Minutos entre recordatorios',
    'Approval requests': 'Solicitudes de aprobación',
    Enabled: 'Activado',
    'Last delivery': 'Último envío',
    Delivered: 'Entregado',
    'Send a test': 'Enviar una prueba',
    'The test was sent': 'La prueba se ha enviado',
  },
  'channel.mailboxes':
    'La dirección debe tener hasta %{most} direcciones de correo, separadas por comas',
  'channel.secret': 'El secreto de firma debe ser whsec_ seguido de 24 a 64 bytes en base64',
  'channel.idle': 'Un canal debe recibir alarmas, solicitudes de aprobación o ambas',
  'channel.refused': '%{cause}. Compruebe la dirección',
  'channel.signedRefused': '%{cause}. Compruebe la dirección y el secreto de firma',
  'channel.onlySaved':
    'No hay servidor de correo en SMTP_URL, así que el correo solo se guardó en la carpeta de datos',
  'channel.someRefused': 'El servidor de correo rechazó %{count} de las direcciones',
  'channel.failing': 'Los mensajes no llegan al canal %{name}. %{cause}',
  'address.notWhole': 'debe ser una dirección https://, sin usuario, espacios ni #',
};
