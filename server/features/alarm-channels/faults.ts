import { defineFaults } from '../../../core/faults/fault';

export const channelFault = defineFaults({
  'channel.mailboxes': 'The address must be up to %{most} e-mail addresses, parted by commas',
  'channel.secret': 'The signing secret must be whsec_ and then 24 to 64 bytes in base64',
  'channel.idle': 'A channel must get alarms, approval requests or both',
  'channel.refused': '%{cause}. Check the address',
  'channel.signedRefused': '%{cause}. Check the address and the signing secret',
  'channel.someRefused': 'The mail server refused %{count} of the addresses',
  'channel.onlySaved':
    'No mail server is set in SMTP_URL, so the e-mail was only saved in the data folder',
  'channel.failing': 'Messages do not reach the channel %{name}. %{cause}',
});
