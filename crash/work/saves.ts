import { nameOf, type Call } from '../api';
import { needSame } from '../expect';
import { untilKilled, type Floor, type Workload } from './workload';

interface Proxy {
  source: string;
  version: number;
}

interface Save extends Call {
  proxyId: number;
  after?: Proxy;
}

const CALLERS = 2;
const MOST_RECORDS = 10;

/** Creates, edits and removes proxies. Each caller has records of its own. */
export function saves({ api, audit, tally, random }: Floor): Workload {
  const expected = new Map<number, Proxy>();
  let [touched, lastId]: [Save[], number] = [[], 0];

  function nextSave(caller: number): Save {
    const tag = api.newTag();
    const source = `wss://${tag}.example`;
    const own = [...expected].filter(([proxyId]) => proxyId % CALLERS === caller);
    if (own.length <= random.below(MOST_RECORDS)) {
      const proxyId = ++lastId * CALLERS + caller;
      const [body, after] = [
        { proxyId, source },
        { source, version: 1 },
      ];
      return { kind: 'save: create', tag, path: '/proxies', body, proxyId, after };
    }
    const [proxyId, { version }] = random.pick(own);
    // With the version, an edit that acts a second time is refused, and so is seen.
    const save = { tag, path: `/proxies/${proxyId}`, headers: { 'if-match': `"${version}"` } };
    if (random.oneIn(3)) return { ...save, kind: 'save: remove', method: 'DELETE', proxyId };
    const after = { source, version: version + 1 };
    return { ...save, kind: 'save: edit', method: 'PUT', body: { source }, proxyId, after };
  }

  function expectDone({ proxyId, after }: Save) {
    if (after) expected.set(proxyId, after);
    else expected.delete(proxyId);
  }

  async function needRecords() {
    const all = await api.all<Proxy & { proxyId: number }>('/proxies');
    const found = new Map(
      all.map(({ proxyId, source, version }) => [proxyId, { source, version }]),
    );
    for (const proxyId of new Set([...found.keys(), ...expected.keys()])) {
      const last = touched.findLast((save) => save.proxyId === proxyId);
      const what = `Proxy ${proxyId}${last ? `, after ${nameOf(last)}` : ''}`;
      needSame(what, found.get(proxyId), expected.get(proxyId));
    }
  }

  const caller = (index: number) =>
    untilKilled(random, 30, async () => {
      const save = nextSave(index);
      await api.send(save).finally(() => save.isSent && touched.push(save));
      expectDone(save);
    });

  return {
    work: () => Array.from({ length: CALLERS }, (_, index) => caller(index)),
    async check() {
      const cutOff = touched.filter(({ answer }) => !answer);
      for (const save of cutOff.filter((each) => audit.of(each).length > 0)) {
        tally.call(save.kind, 'of those, done');
        expectDone(save);
      }
      await needRecords();

      for (const save of touched.filter(({ answer }) => answer).slice(-CALLERS))
        await api.needSameAnswer(save);
      for (const save of cutOff) {
        await api.send(save);
        expectDone(save);
      }
      await Promise.all([needRecords(), audit.catchUp()]);
      for (const save of touched) audit.needEntry(save, 1);
      touched = [];
    },
  };
}
