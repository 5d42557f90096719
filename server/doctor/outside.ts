import { inEnglish, type Said } from '../../core/faults/fault';
import { asText, isObject, messageOf } from '../../core/values';
import { SIGN_ON_PATH } from '../../core/wire';
import { setUpFault } from '../features/overview/faults';
import { hasSignedOn } from '../features/overview/firstSteps';
import { beginSignOn } from '../features/sign-on/provider';
import { askAggregators } from '../outbound/aggregators';
import { askDealerNames, askStatuses } from '../outbound/game';
import { hasAcceptedMail, mailFolder, readMailAlert, tryMailServer } from '../outbound/mail';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { FORMAT } from './data';
import { fault, fine, warning, type Check, type Finding } from './finding';

function mailFault(host: string, error: unknown): Finding {
  const { code, response, responseCode } = isObject(error) ? error : ({} as Record<string, never>);
  // The server's own words are left out, since they may repeat the password.
  const cause = response ? `it answered ${asText(responseCode)}` : messageOf(error);
  if (code === 'EAUTH') {
    return fault(
      `${host} refuses the sign-in: ${cause}`,
      'Check the user name and the percent-encoded password in SMTP_URL',
    );
  }
  if (code === 'ETLS' || /certificate|SSL/.test(cause)) {
    return fault(
      `${host} gives no trusted TLS: ${cause}`,
      'Use smtps:// for TLS from the start and smtp:// for STARTTLS, and name a private authority in NODE_EXTRA_CA_CERTS',
    );
  }
  return fault(`${host} cannot be used: ${cause}`, 'Check the host and the port in SMTP_URL');
}

export const checkMail: Check = async ({ settings, data }) => {
  const { smtpUrl, mailFrom } = settings;
  if (!smtpUrl) {
    return warning(
      `Mail reaches nobody, and is written to ${mailFolder(settings)}`,
      'Set SMTP_URL and PITBOSS_MAIL_FROM',
    );
  }
  const { host } = new URL(smtpUrl);
  try {
    await tryMailServer(smtpUrl);
  } catch (error) {
    return mailFault(host, error);
  }
  const letsIn = `${host} lets Pitboss in`;
  if (data && (await readMailAlert(data.db))?.refused)
    return warning(`${letsIn}, but refused the last mail. Its alarm in the console says why`);
  if (data && (await hasAcceptedMail(data.db, smtpUrl)))
    return fine(`${letsIn}, and has accepted mail`);
  return /@localhost\b/.test(mailFrom)
    ? warning(`${letsIn}, but may refuse the sender ${mailFrom}. Set PITBOSS_MAIL_FROM`)
    : fine(`${letsIn}. No mail has gone through it yet`);
};

function gameFault(error: unknown, keys: string): Finding {
  const status = error instanceof Refusal && error.fault.params.status;
  return fault(
    messageOf(error),
    status === 401 || status === 403
      ? `Check that it has the same ${keys}`
      : 'Check PITBOSS_GAME_URL, and that it runs',
  );
}

/** The two questions that the server asks every few seconds. */
async function askGame(settings: Settings): Promise<Finding> {
  if (!settings.gameUrl) {
    return warning(
      'No game back end is connected, so closing a table or canceling a round reaches no game',
      'Set PITBOSS_GAME_URL and PITBOSS_PLATFORM_KEY',
    );
  }
  const [statuses, names] = await Promise.allSettled([
    askStatuses(settings),
    askDealerNames(settings),
  ]);
  if (statuses.status === 'rejected')
    return gameFault(statuses.reason, 'PITBOSS_PLATFORM_KEY, and that both clocks are right');
  if (names.status === 'rejected')
    return gameFault(names.reason, 'PITBOSS_GAME_KEY and PITBOSS_PLATFORM_KEY');
  const count = Object.keys(statuses.value.tables).length;
  return fine(`${settings.gameUrl} gives statuses and croupiers. Tables that it knows: ${count}`);
}

export const checkGame: Check = async ({ settings }) => {
  const [game, aggregators] = await Promise.all([askGame(settings), askAggregators(settings)]);
  const silent = Object.keys(aggregators).filter((url) => !aggregators[url]);
  const isUnsigned = !settings.platformKey && (settings.gameUrl ?? settings.aggregatorUrls[0]);
  const unsigned = inEnglish(setUpFault('setUp.noPlatformKey'));
  return [
    game,
    ...(isUnsigned ? [warning(unsigned, 'Give both sides the same one')] : []),
    ...silent.map((url) =>
      warning(
        `The aggregator ${url} gives no status, so it could not be paused`,
        'Check PITBOSS_AGGREGATOR_URLS, that it runs, and that it has PITBOSS_PLATFORM_KEY',
      ),
    ),
  ];
};

export const checkSignOn: Check = async ({ settings, data }) => {
  const { oidc, publicUrl = `http://${settings.host}:${settings.port}` } = settings;
  if (!oidc) return fine('It is off, and everyone signs in with a password');
  const redirectUri = publicUrl + SIGN_ON_PATH;
  try {
    // It fetches the discovery document, and only works out where a browser would go.
    await beginSignOn(settings, redirectUri, false);
  } catch (error) {
    const cause = error instanceof Refusal ? (error.fault.params.cause as Said) : messageOf(error);
    return fault(
      `The discovery document of ${oidc.issuer} cannot be used: ${inEnglish(cause)}`,
      'Check that PITBOSS_OIDC_ISSUER is exactly the issuer that the provider names',
    );
  }
  if (data?.format === FORMAT && (await hasSignedOn(data.db, oidc.issuer)))
    return fine(`${oidc.issuer} answers, and someone has signed on`);
  return warning(
    `${oidc.issuer} answers, but only a first sign-on can prove the client's id and secret`,
    `Register the redirect URI ${redirectUri}, give a role its sign-on groups, and sign on`,
  );
};
