import { Type, type TProperties } from 'typebox';
import { allFields, describeFields, type FieldOptions } from '../core/fields';
import { Choice, Switch, Text, type JsonSchema } from '../core/schema';

const Section = <Properties extends TProperties>(properties: Properties) =>
  Type.Optional(Type.Object(properties));

const secrets = new Set<unknown>();

function Secret(title: string) {
  const schema = Text(title);
  secrets.add(schema);
  return schema;
}

/** An operator's fields for each game provider, by the form's tab. */
const PROVIDERS = {
  '7 mojos': {
    ajzToken: Secret('Token'),
    ajzHost: Text('Host'),
    ajzFrontLink: Text('Front link'),
    ajzLobbyHost: Text('Lobby host'),
    ajzLiveToken: Secret('Live token'),
    ajzLiveHost: Text('Live host'),
    ajzLiveFrontLink: Text('Live front link'),
  },
  'TV BET': {
    tvClientId: Text('Client ID'),
    tvKey: Secret('Key'),
    tvIframe: Text('Iframe'),
    tvPromoUrl: Text('Promo URL'),
  },
  Altente: { altServer: Text('Server'), altToken: Secret('Token'), altSecret: Secret('Secret') },
  'Tom Horn': {
    tomHornSettings: Section({
      server: Text('Server'),
      partner: Text('Partner'),
      secret: Secret('Secret'),
    }),
    tomHornPassKey: Secret('Pass key'),
  },
  Kolyseo: { kolyseoSettings: Section({ casinoUID: Text('Casino UID'), url: Text('URL') }) },
  Wazdan: {
    wazdanSettings: Section({
      code: Text('Code'),
      partner: Text('Partner'),
      url: Text('URL'),
      serviceUrl: Text('Service URL'),
      license: Text('License'),
      secret: Secret('Secret'),
    }),
  },
  Infingame: { infingameSettings: Section({ infinSession: Secret('Session') }) },
  Wanabet: {
    rfrankoSettings: Section({
      apiUrl: Text('API URL'),
      secretKey: Secret('Secret key'),
      operatorUID: Text('Operator UID'),
      partnerUID: Text('Partner UID'),
      systemUID: Text('System UID'),
    }),
  },
  '1XBET': {
    xbetSettings: Section({
      url: Text('URL'),
      mobileUrl: Text('Mobile URL'),
      backSecret: Secret('Back secret'),
      frontSecret: Secret('Front secret'),
      cyberType: Type.Optional(Type.Integer()),
    }),
  },
  Mancala: {
    mancalaSettings: Section({
      url: Text('URL'),
      brand: Text('Brand'),
      clientGuid: Text('Client GUID'),
      clientKey: Secret('Client key'),
      isVirtual: Switch('Is virtual'),
    }),
  },
  'Game Beat': {
    gameBeatSettings: Section({
      casinoID: Text('Casino ID'),
      authToken: Secret('Auth token'),
      providerUrl: Text('Provider URL'),
    }),
  },
  Yeebet: {
    yeebetSettings: Section({
      url: Text('URL'),
      authMode: Type.Optional(Choice({ 1: '1', 2: '2', 3: '3' })),
      appId1: Text('App ID 1'),
      secret1: Secret('Secret 1'),
      appId2: Text('App ID 2'),
      secret2: Secret('Secret 2'),
      appIdSeamless: Text('App ID seamless'),
      secretSeamless: Secret('Secret seamless'),
    }),
  },
};

const OTHER_OPTIONS: Record<string, FieldOptions<never>> = {
  altServer: { tidy: (text) => text.replace(/^[\s/]+|(?<![\s/])[\s/]+$/g, '') },
  'wazdanSettings.secret': { extra: true },
};

export const PROVIDER_TABS = Object.keys(PROVIDERS);

export const PROVIDER_PROPERTIES = Object.fromEntries(
  Object.values(PROVIDERS).flatMap((properties) => Object.entries(properties)),
) as object;

export const PROVIDER_FIELDS: object = Object.fromEntries(
  Object.entries(PROVIDERS).flatMap(([tab, properties]) =>
    allFields(describeFields({ properties } as JsonSchema, {})).map(({ path, schema }) => [
      path,
      { tab, secret: secrets.has(schema), ...OTHER_OPTIONS[path] },
    ]),
  ),
);
