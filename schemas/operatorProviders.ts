import { Type, type TProperties } from 'typebox';
import type { FieldOptions } from '../core/fields';
import { Choice } from '../core/schema';
import { Switch, Text } from './engineSettings';

const Section = <Properties extends TProperties>(properties: Properties) =>
  Type.Optional(Type.Object(properties));

/** An operator's fields for each game provider, by the form's tab. */
const PROVIDERS = {
  '7 mojos': {
    ajzToken: Text('Token'),
    ajzHost: Text('Host'),
    ajzFrontLink: Text('Front link'),
    ajzLobbyHost: Text('Lobby host'),
    ajzLiveToken: Text('Live token'),
    ajzLiveHost: Text('Live host'),
    ajzLiveFrontLink: Text('Live front link'),
  },
  'TV BET': {
    tvClientId: Text('Client ID'),
    tvKey: Text('Key'),
    tvIframe: Text('Iframe'),
    tvPromoUrl: Text('Promo URL'),
  },
  Altente: { altServer: Text('Server'), altToken: Text('Token'), altSecret: Text('Secret') },
  'Tom Horn': {
    tomHornSettings: Section({
      server: Text('Server'),
      partner: Text('Partner'),
      secret: Text('Secret'),
    }),
    tomHornPassKey: Text('Pass key'),
  },
  Kolyseo: { kolyseoSettings: Section({ casinoUID: Text('Casino UID'), url: Text('URL') }) },
  Wazdan: {
    wazdanSettings: Section({
      code: Text('Code'),
      partner: Text('Partner'),
      url: Text('URL'),
      serviceUrl: Text('Service URL'),
      license: Text('License'),
      secret: Text('Secret'),
    }),
  },
  Infingame: { infingameSettings: Section({ infinSession: Text('Session') }) },
  Wanabet: {
    rfrankoSettings: Section({
      apiUrl: Text('API URL'),
      secretKey: Text('Secret key'),
      operatorUID: Text('Operator UID'),
      partnerUID: Text('Partner UID'),
      systemUID: Text('System UID'),
    }),
  },
  '1XBET': {
    xbetSettings: Section({
      url: Text('URL'),
      mobileUrl: Text('Mobile URL'),
      backSecret: Text('Back secret'),
      frontSecret: Text('Front secret'),
      cyberType: Type.Optional(Type.Integer()),
    }),
  },
  Mancala: {
    mancalaSettings: Section({
      url: Text('URL'),
      brand: Text('Brand'),
      clientGuid: Text('Client GUID'),
      clientKey: Text('Client key'),
      isVirtual: Switch('Is virtual'),
    }),
  },
  'Game Beat': {
    gameBeatSettings: Section({
      casinoID: Text('Casino ID'),
      authToken: Text('Auth token'),
      providerUrl: Text('Provider URL'),
    }),
  },
  Yeebet: {
    yeebetSettings: Section({
      url: Text('URL'),
      authMode: Type.Optional(Choice({ 1: '1', 2: '2', 3: '3' })),
      appId1: Text('App ID 1'),
      secret1: Text('Secret 1'),
      appId2: Text('App ID 2'),
      secret2: Text('Secret 2'),
      appIdSeamless: Text('App ID seamless'),
      secretSeamless: Text('Secret seamless'),
    }),
  },
};

const SECRETS = [
  'ajzToken',
  'ajzLiveToken',
  'tvKey',
  'altToken',
  'altSecret',
  'tomHornSettings.secret',
  'tomHornPassKey',
  'wazdanSettings.secret',
  'infingameSettings.infinSession',
  'rfrankoSettings.secretKey',
  'xbetSettings.backSecret',
  'xbetSettings.frontSecret',
  'mancalaSettings.clientKey',
  'gameBeatSettings.authToken',
  'yeebetSettings.secret1',
  'yeebetSettings.secret2',
  'yeebetSettings.secretSeamless',
];

const OTHER_OPTIONS: Record<string, FieldOptions<never>> = {
  altServer: { tidy: (text) => text.replace(/^[\s/]+|(?<![\s/])[\s/]+$/g, '') },
  'wazdanSettings.secret': { extra: true },
};

export const PROVIDER_TABS = Object.keys(PROVIDERS);

export const PROVIDER_PROPERTIES = Object.fromEntries(
  Object.values(PROVIDERS).flatMap((properties) => Object.entries(properties)),
) as object;

const tabs = new Map(
  Object.entries(PROVIDERS).flatMap(([tab, properties]) =>
    Object.keys(properties).map((name) => [name, tab]),
  ),
);

export const PROVIDER_FIELDS: object = Object.fromEntries(
  [...tabs.keys(), ...SECRETS].map((path) => [
    path,
    {
      tab: tabs.get(path.split('.')[0] ?? ''),
      secret: SECRETS.includes(path),
      ...OTHER_OPTIONS[path],
    },
  ]),
);
