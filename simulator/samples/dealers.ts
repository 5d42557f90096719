import { createHash } from 'node:crypto';

/** The croupiers of each studio, in the order of the studios' table numbers. All are invented. */
const STUDIOS = [
  'Ilze Ozola, Jānis Kalns, Laura Liepa, Marta Egle, Artūrs Vītols, Elīna Zaķe, Roberts Krasts',
  'Maria Borg, Luca Vella, Elena Zammit, Karl Grech, Nadia Farrugia, Owen Galea, Rita Attard',
  'Nino Beridze, Giorgi Lomidze, Tamar Gelashvili, Luka Maisuradze, Keti Abashidze, Dato Kiknadze, Salome Dolidze',
  'Bea Santos, Paolo Reyes, Joy Bautista, Miguel Ocampo, Liza Mendoza, Ramon Cruz, Tala Aquino',
  'Camila Quispe, Diego Rojas, Valeria Huamán, Andrés Flores, Sofía Chávez, Bruno Vargas, Inés Castillo',
];
/** They may deal at any table, so a new table finds a croupier. */
const RELIEF = ['Alex Morgan', 'Yuki Tanaka', 'Omar Haddad'];
const VIEWERS = ['Greta Lindqvist', 'Victor Adeyemi'];

const BACKGROUNDS = ['#bfdbfe', '#fde68a', '#fbcfe8', '#a7f3d0', '#ddd6fe'];
const SKINS = ['#f5d0b5', '#e0ac86', '#b97d56'];
const HAIR = ['#3b2314', '#b7791f', '#1f2937', '#7c2d12'];

function portrait(index: number) {
  const pick = (colours: string[]) => colours[index % colours.length] ?? '';
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240"><rect width="240" height="240" fill="${pick(BACKGROUNDS)}"/><ellipse cx="120" cy="${index % 2 ? 88 : 106}" rx="54" ry="${index % 2 ? 50 : 68}" fill="${pick(HAIR)}"/><ellipse cx="120" cy="250" rx="92" ry="86" fill="#111827"/><path d="M92 168h56l-28 66z" fill="#fff"/><ellipse cx="120" cy="112" rx="43" ry="52" fill="${pick(SKINS)}"/><path d="M102 172l36 16v-16l-36 16z" fill="#b91c1c"/><path d="M103 106v3m34-3v3m-31 23q14 12 28 0" fill="none" stroke="#422006" stroke-width="5" stroke-linecap="round"/></svg>`,
  );
}

function tablesOf(studio: number, position: number) {
  if (studio === 2) return position < 3 ? [201, 202, 206] : [203, 204, 205, 207, 208];
  if (studio === 1) return position < 3 ? [101, 103, 104] : [105, 106, 107, 108];
  return Array.from({ length: 8 }, (_, index) => studio * 100 + index + 1);
}

const croupier = (name: string, reach: object) => ({ name, manager: 1, viewer: 0, ...reach });

const staff = [
  ...STUDIOS.flatMap((names, studio) =>
    names
      .split(', ')
      .map((name, position) => croupier(name, { tables: tablesOf(studio + 1, position) })),
  ),
  ...RELIEF.map((name) => croupier(name, { alltables: true })),
  ...VIEWERS.map((name) => ({ name, manager: 0, viewer: 1, alltables: true })),
  croupier('Hugo Marsh', { alltables: true, disabled: true }),
];

export const blobs = Array.from({ length: 10 }, (_, index) => portrait(index));

export const records = {
  dealers: staff.map((person, index) => {
    const photo = blobs[index];
    return {
      ...person,
      uid: `demo-dealer-${String(index + 1).padStart(2, '0')}`,
      shortName: person.name.split(' ')[0],
      password: `deal${1000 + index * 37}`,
      authCode: `D${70_001 + index * 113}`,
      ...(photo && { photo: `pictures/${createHash('sha256').update(photo).digest('hex')}.svg` }),
    };
  }),
};
