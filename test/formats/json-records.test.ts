import { expect, it } from 'vitest';
import { readJsonRecords } from '../../src-main/formats/json-records.ts';
import { inputOf } from './support.ts';

const read = (text) =>
  Array.from(readJsonRecords(inputOf('a.json', text)), ({ line, value }) => [line, value]);
const [A, B] = [{ a: [1.5, null] }, { b: 'עם "x"', c: true }];
const [a, b] = [A, B].map((value) => JSON.stringify(value));

it.each([
  ['JSON Lines', `${a}\r\n\r\n${b}`, 1, 3],
  ['objects on one line', `${a} ${b}\n`, 1, 1],
  ['a list on one line', `[${a},${b}]`, 1, 1],
  ['a list with an object on each line', `[\n${a},\n${b}\n]\n`, 2, 3],
  ['an indented list', JSON.stringify([A, B], null, 2), 2, 8],
  ['an indented object, then a line', `${JSON.stringify(A, null, 2)}\n${b}\n`, 1, 7],
])('gives each record its line: %s', (_, text, first, second) =>
  expect(read(text)).toEqual([
    [first, A],
    [second, B],
  ]),
);

it('reads a very long line among short ones', () => {
  const long = { text: 'א😀'.repeat(200_000) };
  expect(read(`${a}\n${JSON.stringify(long)}\n${b}\n`)).toEqual([
    [1, A],
    [2, long],
    [3, B],
  ]);
});

it.each([
  [`${a}\n{"a": tru}\n${b}\n`, 2],
  [`${a}\n{"a": 1\n${b}\n`, 2],
  [`${a}\nx\n${b}\n`, 2],
  [`[\n${a}\n${b}\n]`, 3],
])('names the line of the fault in %j', (text, line) =>
  expect(() => read(text)).toThrow(`line ${line}: this is not valid JSON`),
);

it.each([
  ['a line of JSON Lines', (record) => `${a}\n${record}\n`],
  ['an indented record', (record) => `${a}\n  ${record}\n`],
])('limits the nesting of %s', (_, toFile) => {
  const nest = (levels) => `${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`;
  expect(read(toFile(nest(64)))).toHaveLength(2);
  expect(() => read(toFile(nest(65)))).toThrow('line 2: the nesting is over the limit of 64 levels');
});
