import { sql } from 'kysely';
import { DAY_MS } from '../../../core/time';
import { asText, type Values } from '../../../core/values';
import type { Person } from '../../../domain/evidence/others';
import { byPlayer } from '../../../domain/rounds/occurrences';
import type { Logged } from '../../../domain/rounds/wire';
import type { Work } from '../../context';
import { untyped } from '../../db/database';
import { inBatches } from '../../pace';
import { HISTORY } from '../chat/messages';

// Who else was there, whatever the actor's scope: it is read only to be kept out of a pack.

export type Named = Person & { playerId: string };

export const peopleIn = (entries: Logged[]): Named[] =>
  byPlayer(entries).map(({ operatorId, playerId, entries: own }) => ({
    operatorId,
    playerId,
    ids: [...new Set([playerId, ...own.map(({ userKey }) => userKey)])],
    transactionIds: own.map(({ transactionId }) => transactionId),
  }));

const personOf = ({ partnerId, playerId, playerName }: Values): Named => ({
  operatorId: Number(partnerId),
  playerId: asText(playerId),
  ids: [asText(playerId)],
  names: [asText(playerName)],
});

const speakers = ({ db }: Work) =>
  untyped(db)
    .selectFrom(HISTORY)
    .select(['partnerId', 'playerId', 'playerName', 'type'])
    .distinct();

const playersAmong = (rows: Values[]) => rows.filter(({ type }) => type === 'user').map(personOf);

/** A reply can come long after the message that it answers. */
const EARLIER_MS = DAY_MS;

/** Those who wrote at a table in a period, or on the day before it. */
export async function speakersAt(
  work: Work,
  tableId: number,
  [from, to]: readonly [number, number],
) {
  const when = sql<boolean>`"tableId" = ${tableId} and "date" between ${from - EARLIER_MS} and ${to}`;
  return playersAmong(await speakers(work).where(when).execute());
}

/** These players, under each name that they have ever written with. */
export async function withNames(work: Work, people: Named[]) {
  const seats = new Set(people.map(({ operatorId, playerId }) => `${operatorId} ${playerId}`));
  const named: Named[] = [];
  for (const ids of inBatches(new Set(people.map(({ playerId }) => playerId)), 100))
    named.push(...playersAmong(await speakers(work).where('playerId', 'in', ids).execute()));
  return named.filter(({ operatorId, playerId }) => seats.has(`${operatorId} ${playerId}`));
}

export const parted = (people: Named[], isKept: (person: Named) => boolean) =>
  [people.filter(isKept), people.filter((person) => !isKept(person))] as const;
