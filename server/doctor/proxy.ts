import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { asText, messageOf } from '../../core/values';
import { MAX_UPLOAD_BYTES } from '../../core/wire';
import {
  ECHO_PATH,
  hasMark,
  MARK_HEADER,
  markOf,
  needTrustedProxy,
  type Echo,
} from '../http/proxy';
import { OutboundError } from '../outbound/exchange';
import { callOutside, objectInBytes } from '../outbound/http';
import type { Settings } from '../settings';
import { isLoopback } from '../variableParsers';
import { FORMAT } from './data';
import { fault, fine, warning, type Check, type Finding } from './finding';

const BRIEFLY_MS = 2000;

async function isListening({ host, port }: Settings): Promise<boolean> {
  const socket = connect({ host, port, signal: AbortSignal.timeout(BRIEFLY_MS) });
  const connected = once(socket, 'connect').then(() => true);
  return connected.catch(() => false).finally(() => socket.destroy());
}

/** Announces the largest upload and sends none of it. A proxy with a lower limit says 413 at once. */
function refusesUploads(url: string) {
  return new Promise<boolean>((resolve) => {
    // A form adds a little to its file.
    const headers = { expect: '100-continue', 'content-length': MAX_UPLOAD_BYTES + 4096 };
    const options = { method: 'POST', headers, signal: AbortSignal.timeout(BRIEFLY_MS) };
    const request = (url.startsWith('https:') ? https : http).request(url, options);
    const end = (isRefused: boolean) => (resolve(isRefused), request.destroy());
    request
      .on('response', ({ statusCode }) => end(statusCode === 413))
      .on('continue', () => end(false))
      .on('error', () => end(false));
  });
}

const notThis = (cause: string) =>
  fault(
    `PITBOSS_PUBLIC_URL does not lead to the Pitboss that has this data: ${cause}`,
    'Check it, and that the proxy passes every path on to HOST and PORT',
  );

async function explain(error: unknown, settings: Settings, isOlder: boolean): Promise<Finding> {
  const { code, status } =
    error instanceof OutboundError ? error.fault.params : { code: '', status: 0 };
  if (/CERT|SSL|TLS|SIGNATURE/.test(asText(code))) {
    return fault(
      messageOf(error),
      'Give the proxy a valid certificate for that name, or name a private authority in NODE_EXTRA_CA_CERTS',
    );
  }
  const isDown = code === 'ECONNREFUSED' || Number(status) >= 502;
  if (isDown && !(await isListening(settings))) {
    return warning(
      `${messageOf(error)}, and no server listens here on port ${settings.port}`,
      'Start it, and run this again to check the proxy',
    );
  }
  const { publicUrl = '', trustedProxies } = settings;
  if (code === 'ECONNREFUSED' && !trustedProxies && isLoopback(publicUrl)) {
    return warning(
      messageOf(error),
      'In a container whose port is published under another number, that is as it should be. Otherwise check PITBOSS_PUBLIC_URL',
    );
  }
  return isOlder && status === 404
    ? warning(
        'An earlier release cannot say how a request arrives. Run this again after the upgrade',
      )
    : notThis(messageOf(error));
}

function addressFault({ peer, isForwarded, isBelieved }: Echo): Finding | false {
  const outcome = `all staff are audited and rate-limited as ${peer}`;
  if (!isForwarded) {
    return fault(
      `The proxy sends no X-Forwarded-For, so ${outcome}`,
      'Have it set that header. For nginx: proxy_set_header X-Forwarded-For $remote_addr',
    );
  }
  return (
    !isBelieved &&
    fault(
      `The running server does not trust its proxy, so ${outcome}`,
      `Add ${peer} to PITBOSS_TRUSTED_PROXIES, and restart`,
    )
  );
}

async function judge(echo: Echo, publicUrl: string, { trustedProxies }: Settings) {
  const isPlain = publicUrl.startsWith('http:');
  const isRewritten = echo.host !== new URL(publicUrl).host || echo.httpVersion !== '1.1';
  const hasProxy = !isPlain || echo.isForwarded || isRewritten || Boolean(trustedProxies);
  const findings = [
    hasProxy && addressFault(echo),
    hasProxy &&
      (await refusesUploads(publicUrl + ECHO_PATH)) &&
      fault(
        `The proxy refuses uploads that Pitboss takes, which are up to ${MAX_UPLOAD_BYTES / 2 ** 20} MB`,
        'Raise its limit. For nginx: client_max_body_size 60m',
      ),
    echo.publicUrl !== publicUrl &&
      warning('The running server has another PITBOSS_PUBLIC_URL. Restart it with these settings'),
    isPlain &&
      !isLoopback(publicUrl) &&
      warning(
        'Passwords and tokens cross the network unencrypted',
        'Put a proxy with TLS in front, and give PITBOSS_PUBLIC_URL its https:// address',
      ),
  ].filter((each) => each !== false);
  const way = hasProxy ? `through the trusted proxy at ${echo.peer}` : 'with no proxy in sight';
  return findings[0] ? findings : fine(`${publicUrl} leads to this Pitboss, ${way}`);
}

export const checkProxy: Check = async ({ settings, data, isUnreadable }) => {
  const { publicUrl, outboundTimeoutMs: timeoutMs } = settings;
  needTrustedProxy(settings);
  if (!publicUrl) {
    return warning(
      'Mailed links and sign-on use the address that the server listens at',
      'Set PITBOSS_PUBLIC_URL to the one that staff open, and PITBOSS_TRUSTED_PROXIES if a proxy is in front',
    );
  }
  const headers = data && { [MARK_HEADER]: await markOf(data.db) };
  const url = publicUrl + (data ? ECHO_PATH : '/healthz');
  let answer;
  try {
    answer = objectInBytes(await callOutside(url, { headers, timeoutMs }));
  } catch (error) {
    return explain(error, settings, Number(data?.format) < FORMAT);
  }
  if (isUnreadable) {
    return warning(
      `${publicUrl} answers, but the rest of this check needs the database. Mend that first`,
    );
  }
  if (!data) return notThis('something answers there, although no server has started on it');
  if (!(await hasMark(data.db, answer?.mark))) return notThis('something else answers there');
  return judge(answer as unknown as Echo, publicUrl, settings);
};
