import { Type } from 'typebox';
import { randomGroups } from '../core/random';
import { defineResource } from '../core/resource';
import { Choice, Id, JsonObject, Switch } from '../core/schema';
import { ALARM_LABELS } from '../domain/alarms';

const FOR_ALARMS = { shownWhen: { alarms: [true] } };

/** Where alarms and approval requests are sent. */
export default defineResource({
  name: 'alarm-channels',
  noun: 'channel',
  menu: { label: 'Alarm Channels', group: 'system', icon: 'Campaign', order: 5, needs: 'floor' },
  adminWrites: true,
  schema: Type.Object({
    id: Id,
    name: Type.String({ maxLength: 100 }),
    type: Choice({ mail: 'E-mail', slack: 'Slack', teams: 'Microsoft Teams', webhook: 'Webhook' }),
    address: Type.String({
      description: "The webhook's URL, or e-mail addresses parted by commas.",
      maxLength: 2000,
    }),
    signingSecret: Type.String({ title: 'Signing secret' }),
    alarms: Switch('Alarms', true),
    kinds: Type.Optional(
      Type.Array(Choice(ALARM_LABELS), { description: 'Empty: all kinds', uniqueItems: true }),
    ),
    repeatMinutes: Type.Integer({
      title: 'Minutes between reminders',
      default: 15,
      minimum: 1,
      maximum: 1440,
    }),
    approvals: Switch('Approval requests', false),
    enabled: Switch('Enabled', true),
    lastTry: Type.Optional(JsonObject({ title: 'Last delivery' })),
  }),
  fields: {
    name: { unique: true },
    // So that a kept address is never used in another way than it was typed for.
    type: { createOnly: true },
    address: { secret: true },
    signingSecret: {
      secret: true,
      shownWhen: { type: ['webhook'] },
      // Hexadecimal digits are base64 too.
      generate: () => `whsec_${randomGroups(64)}`,
    },
    kinds: { ...FOR_ALARMS, meanings: { absent: 'All kinds', empty: 'All kinds' } },
    repeatMinutes: FOR_ALARMS,
    lastTry: { computed: true, editor: 'none' },
  },
  actions: {
    test: {
      label: 'Send a test',
      icon: 'Send',
      route: 'POST /alarm-channels/:id/test',
      confirm: false,
      done: 'The test was sent',
    },
  },
  list: {
    columns: ['name', 'kinds', 'approvals', 'enabled', 'lastTry'],
    sortable: ['name'],
  },
});
