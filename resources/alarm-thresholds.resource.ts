import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Choice, Id } from '../core/schema';
import { ALARM_LABELS } from '../domain/alarms';

const AT_TABLES = ['stuck', 'croupier', 'mismatch'];

/** Takes the place of a kind's default. */
export default defineResource({
  name: 'alarm-thresholds',
  menu: { label: 'Alarm Thresholds', group: 'system', icon: 'Timer', order: 4, needs: 'floor' },
  schema: Type.Object({
    id: Id,
    kind: Choice(ALARM_LABELS),
    gameType: Type.Optional(
      Type.Integer({ description: 'Left empty, it holds for all the others.' }),
    ),
    seconds: Type.Integer({
      description: 'How long the trouble must last before the alarm is raised.',
      minimum: 0,
      maximum: 31_536_000,
    }),
  }),
  fields: { gameType: { reference: 'game-types', shownWhen: { kind: AT_TABLES } } },
  rules: [
    ({ kind, seconds = 10 }) =>
      kind === 'stuck' && seconds < 10 ? { seconds: 'A round needs at least 10 seconds' } : {},
  ],
  list: { columns: ['kind', 'gameType', 'seconds'], sortable: ['kind'] },
  select: { label: 'kind' },
});
