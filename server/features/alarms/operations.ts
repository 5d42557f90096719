import { Type } from 'typebox';
import { MAX_REASON_LENGTH } from '../../../core/wire';
import { ALARMS } from '../../../domain/alarms';
import { defineOperation, lacking } from '../../engine/operation';
import { Refusal } from '../../refusal';
import { inputOf } from '../../store/input';
import { alarmFault } from './faults';
import { findAlarm, TAG } from './routes';
import { mayAcknowledge, pagesToAcknowledge, presentAlarm } from './store';
import { change, stepsFor, takeSteps, tell, TEND, watchOf } from './tending';

export default [
  // It looks again under the audit's lock, so two instances raise one alarm. Alarms are their own
  // record, and make no audit entry.
  defineOperation<string, { kind: string }>({
    name: TEND,
    action: 'update',
    access: 'server',
    async plan(read, { kind }) {
      const watch = watchOf(kind);
      const steps = watch && (await stepsFor(read, watch));
      return steps ? { write: (work) => takeSteps(work, steps) } : {};
    },
  }),

  defineOperation({
    name: `${ALARMS}.acknowledge`,
    action: 'acknowledge',
    access: 'signed-in',
    http: `POST /${ALARMS}/:id/acknowledge`,
    describe: {
      tags: [TAG],
      summary: 'Say that you are seeing to an alarm',
      description:
        "It takes `edit` on the alarm's page, and is 409 if someone already has. An alarm " +
        'about sign-ins, or about a refused mail, clears at once.',
    },
    input: inputOf({ note: Type.Optional(Type.String({ maxLength: MAX_REASON_LENGTH })) }),
    neverHeld: true,
    onlyNow: true,
    async plan(read, { id, note }) {
      const [{ actor }, alarm] = [read, await findAlarm(read, id)];
      if (!mayAcknowledge(actor, alarm)) throw lacking(actor, 'edit', pagesToAcknowledge(alarm));
      if (alarm.acknowledgedBy)
        throw new Refusal(409, alarmFault('alarm.taken', { user: alarm.acknowledgedBy }));
      const { kind, tableId, subject, state } = alarm;
      const at = Date.parse(read.now);
      // It clears at once, or trouble that came back in the next seconds would pass as seen.
      const end = state === 'open' ? watchOf(kind)?.acknowledged?.(subject) : undefined;
      const values = {
        // One that has cleared a moment before still takes the note.
        state: state === 'open' && !end ? 'acknowledged' : 'cleared',
        acknowledgedAt: at,
        acknowledgedBy: actor.username,
        note: note?.trim() || null,
        clearedAt: end ? at : alarm.clearedAt,
      } as const;
      return {
        event: { resource: ALARMS, key: `${alarm.id}`, details: { kind, tableId, note } },
        async write(work) {
          const changed = await change(work, alarm, values);
          if (state !== 'open') return;
          await tell(work, changed, 'acknowledged');
          if (!end) return;
          await end(work);
          await tell(work, changed, 'cleared');
        },
        answer: () => presentAlarm(actor, { ...alarm, ...values }),
      };
    },
  }),
];
