import { describe, expect, it } from 'vitest';
import { eraserOf, namesInLog } from './eraser';

const PLAYER = { operatorId: 3, playerId: 'ana-77' };
const logged = (details, message = 'debit') => ({ uid: 'ana-77', userKey: 'k', message, details });

describe('names in a text', () => {
  it.each([
    [
      'Ana Pérez',
      'Hi ANA, or Pérez? Not Banana or Anatol',
      'Hi [erased], or [erased]? Not Banana or Anatol',
    ],
    ['Pérez', 'Pe\u0301rez and P%C3%A9rez', '[erased] and [erased]'],
    ['Zoltán', 'hi Zoltan', 'hi [erased]'],
    ['さくら', 'さくらさん、どうぞ', '[erased]さん、どうぞ'],
    ['Ольга', 'Привет, ольга!', 'Привет, [erased]!'],
    ['a.*(b', 'a.*(b and axxb', '[erased] and axxb'],
    ['Ana', 'Ana has the id ana-77', '[erased] has the id ana-77'],
    ['erased', 'erased, [erased]', '[erased], [erased]'],
    ['100', 'Won 100', 'Won 100'],
  ])('blanks %s in %s, once', (name, text, wanted) => {
    const { inText } = eraserOf(PLAYER, [name]);
    expect([inText(text), inText(wanted)]).toEqual([wanted, wanted]);
  });

  it('takes a text for one about the player only with the id or a telling name', () => {
    const { tellsOf } = eraserOf(PLAYER, ['Ana Pérez']);
    const texts = ['Asked by Ana Pérez', 'Ana (ana-77) called', 'Approved by Ana', 'For ana-77'];
    expect(texts.map(tellsOf)).toEqual([true, true, false, false]);
  });
});

describe('a log entry', () => {
  it.each(['debit', 'EUR', 'tx', '5', 'paid'])(
    'keeps the money trail of a player called %s',
    (name) => {
      const details = {
        transactionId: 'tx-1',
        round_id: 'tx',
        amount: '5',
        Currency: 'EUR',
        status: 'paid',
      };
      const entry = logged({
        ...details,
        url: 'https://w.example/debit?transaction_id=tx-1&currency=EUR',
      });
      expect(eraserOf(PLAYER, [name]).inLog(entry)).toBe(entry);
    },
  );

  it('gives its names, and keeps an id under a personal key', () => {
    const entry = logged({ user: { username: 'ana-77', last_name: 'Pérez', city: 'Lima' } });
    expect(namesInLog(entry)).toEqual(['Pérez']);
    expect(eraserOf(PLAYER).inLog(entry).details).toEqual({
      user: { username: 'ana-77', last_name: '[erased]', city: '[erased]' },
    });
  });
});

it('leaves the records of the same id at another operator', () => {
  const rows = [3, 4].map((operatorId) => ({
    operatorId,
    userId: 'ana-77',
    firstname: 'Ana',
    count: 5,
  }));
  expect(eraserOf(PLAYER, ['Ana']).inRecord({ rows })).toEqual({
    rows: [{ ...rows[0], firstname: '[erased]' }, rows[1]],
  });
});
