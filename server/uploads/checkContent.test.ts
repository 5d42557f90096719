import { expect, test } from 'vitest';
import { inEnglish } from '../../core/faults/fault';
import { contentProblem } from './checkContent';
import { PNG, svg } from './testing/sampleFiles';

const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['a.PNG', PNG],
  ['a.svg', `<?xml version="1.0"?>\n${svg()}`],
  ['a.json', '\uFEFF{"a": 1}'],
  ['a.md', '<p align="center">Привет</p>'],
  ['a.csv', Buffer.from('\uFEFFa;b', 'utf16le')],
  ['a.pdf', '%PDF-1.7\n'],
  ['a.mp3', latin1('\xFF\xFB\x90\0')],
  ['a.wav', 'RIFF\n\0\0\0WAVEfmt '],
  ['a.mp4', '\0\0\0\x18ftypmp42'],
  ['a.webm', latin1('\x1AE\xDF\xA3\x87B\x82\x84webm')],
  ['a.ogg', 'OggS'.padEnd(28, '\0') + 'OpusHead'],
  ['a.mp3', 'ID3\x03'.padEnd(40, '\0')],
  ['a.ttf', 'true\0\x0F'],
  ['a.ttf', '\0\x01\0\0\0\x0F'],
  ['a.woff2', 'wOF2\0\x01\0\0'],
])('takes %s', async (name, content) => {
  expect(await contentProblem(name, Buffer.from(content))).toBeUndefined();
});

test.each([
  ['a.html', '<p>Hi</p>', 'is not a kind of file'],
  ['a.png.js', PNG, 'is not a kind of file'],
  ['a.constructor', 'text', 'is not a kind of file'],
  ['png', PNG, 'is not a kind of file'],
  ['a.png', '', 'is empty'],
  ['a.png', '<html></html>', 'is not a PNG image'],
  ['a.jpg', PNG, 'is a PNG image, so it must end in .png'],
  ['a.svg', svg('<script>alert(1)</script>'), 'holds a script'],
  ['a.svg', svg('<rect onclick="alert(1)"/>'), 'holds a script'],
  ['a.svg', `<html>${svg()}</html>`, 'is not'],
  ['a.json', '{"a": }', 'is not valid JSON'],
  ['a.txt', '\n<!DOCTYPE html><p>Hi', 'is a web page'],
  ['a.csv', latin1('caf\xE9'), 'is not UTF-8 text'],
  ['a.txt', PNG, 'is not UTF-8 text'],
  ['a.pdf', PNG, 'is not a PDF'],
  ['a.mp4', '\0\0\0\x18ftypheic', 'is not an MP4'],
  ['a.ogg', 'OggS', 'is not an Ogg'],
  ['a.mp4', 'not a film', 'is not an MP4'],
])('refuses %s (%#) by name', async (name, content, cause) => {
  expect(inEnglish(await contentProblem(name, Buffer.from(content)))).toContain(
    `"${name}" ${cause}`,
  );
});
