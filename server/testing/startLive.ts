import { text } from 'node:stream/consumers';
import { beforeEach } from 'vitest';
import { addOperator, addTable } from './records';
import { startOutside } from './startOutside';
import { startServer } from './startServer';

export const PLATFORM_KEY = 'platform-key-of-the-tests';

/** An outside system that records its calls. Set `answer` to a body, `[status, body, headers?]`, `'hang'` or `'drop'`. */
export async function startRecorder(usual) {
  const recorder = { url: '', calls: [] as { method; path; headers; raw; body }[], answer: usual };
  recorder.url = await startOutside((request, response) => {
    void text(request).then((raw) => {
      const call = {
        method: request.method,
        path: request.url,
        headers: request.headers,
        raw,
        body: raw && JSON.parse(raw),
      };
      recorder.calls.push(call);
      const answer =
        typeof recorder.answer === 'function' ? recorder.answer(call) : recorder.answer;
      if (answer === 'drop') response.destroy();
      if (answer === 'hang' || answer === 'drop') return;
      const [status, body, headers] = Array.isArray(answer) ? answer : [200, answer];
      response
        .writeHead(status, headers)
        .end(typeof body === 'string' ? body : JSON.stringify(body));
    });
  });
  beforeEach(() => {
    Object.assign(recorder, { calls: [], answer: usual });
  });
  return recorder;
}

/** Leaves out what a watching server asks by itself. */
export const withoutQuestions = (calls: { path; body }[]) =>
  calls.filter(({ path }) => !/\/(status|table-statuses\/|admin-dealer-names\/)$/.test(path));

/** A server with tables 1 and 2, operators 1 and 2, and a game back end that confirms everything. */
export async function startLive(env = {}) {
  const game = await startRecorder({ ok: true });
  const server = await startServer({
    env: { PITBOSS_GAME_URL: game.url, PITBOSS_PLATFORM_KEY: PLATFORM_KEY, ...env },
  });
  for (const id of [1, 2]) {
    await addTable(server.admin, id);
    await addOperator(server.admin, `Operator ${id}`);
  }

  /** A call outside `/api/v1`: a POST if it has a body. */
  async function atRoot(token: string, path: string, body?) {
    const response = await fetch(server.url + path, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { 'content-type': 'application/json' }),
      },
    });
    return { status: response.status, body: await response.json() };
  }
  return {
    server,
    game,
    admin: server.admin,
    atRoot,
    platform: (path: string, body?) => atRoot(PLATFORM_KEY, `/platform/v1${path}`, body),
    lastAudit: async () => (await server.rows('sys_audit_entries')).at(-1),
  };
}
