// Exports that a script has trimmed, or that a spreadsheet has saved again.
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, it } from 'vitest';
import { createInterpretation } from '../../../src-main/formats/annotations/interpretation.ts';
import { inventoryOf } from '../../support/inventory.ts';
import { inputOf, readSentences, summary, votesOf } from '../support.ts';
import { annotation, choice, jsonl, LABEL_STUDIO, locate, rating, typed } from './support.ts';

const [WITH, PEOPLE] = ['עִם', 'עַם'];
const inventory = inventoryOf({ עם: [`${WITH} with`, `${PEOPLE} a people`] });
const TEXT = 'נסענו צפונה עם הכלב';
const text = TEXT.replace('עם', '‡עם‡');

const read = (file, options = {}) =>
  readSentences(inputOf(...file), { inventory, ...options }).flatMap(votesOf);
const lines = (...records) => ['noa.jsonl', jsonl(...records)];
const studio = (...annotations) => LABEL_STUDIO.JSON([{ data: { text }, annotations }]);

describe('a label that says there is no value', () => {
  it.each([
    ...Object.values(LABEL_STUDIO).map((write) =>
      write([{ data: { text }, annotations: [annotation(1, [typed('label', '#N/A')])] }]),
    ),
    lines({ text, label: ['NA'] }),
    lines({ text, user_input: '-', answer: 'accept' }),
  ])('is no vote, and names no analysis, in %s', (...file) => {
    expect(summary(readSentences(inputOf(...file)))).toEqual([[text]]);
  });

  it('means what the user says', () => {
    const overrides = { labels: [{ label: 'NA', meaning: 'other' }] };
    expect(read(lines({ text, label: ['NA'] }), { overrides })).toEqual(['noa: other']);
  });
});

describe('Label Studio', () => {
  it('has the same taggers and spans in a workbook as in its CSV', async () => {
    const rows = [
      ['annotation_id', 'annotator', 'id', 'label', 'text'],
      [7, 2, 1, JSON.stringify([{ ...locate(TEXT, 'עם'), labels: [WITH] }]), TEXT],
    ];
    const workbook = inputOf('project.xlsx', await writeXlsx({ sheets: [{ name: 'project', rows }] }));
    expect(summary(await readSentences(workbook))).toEqual([[text, `annotator 2: ${WITH}`]]);
  });

  it.each([
    ['p.csv', `annotation_id,annotator,label,text\n7,2,${WITH},${text}\n`],
    lines({ text, id: 1, q: WITH, annotator: 2 }),
    lines({ text, label: PEOPLE, id: 1 }, { text, id: 2, q: WITH, annotator: 2, annotation_id: 7 }),
    studio(annotation(2, [{ from_name: 'q', value: { text: WITH } }])),
    studio(annotation(2, [{ value: { choices: [WITH] } }, { value: { choices: ['2'] } }])),
    studio(annotation(2, [choice('q', WITH)], { id: 9 }), annotation(2, [choice('q', PEOPLE)], { id: 4 })),
  ])('gives the one answer of %s %s', (...file) => {
    expect(read(file)).toEqual([`annotator 2: ${WITH}`]);
  });

  it('asks which answer counts where a spreadsheet has rewritten the times', () => {
    const csv = `annotation_id,annotator,id,label,text,updated_at\n9,2,1,${WITH},${text},3/4/26\n4,2,1,${PEOPLE},${text},1/4/26\n`;
    expect(() => read(['p.csv', csv])).toThrow('answers a sentence twice');
  });

  it('expects the answers in a control, and not in an uploaded field called "label"', () => {
    const file = lines({ text, label: PEOPLE, id: 1, q: WITH, annotator: 2, annotation_id: 7 });
    expect(() => read(file)).toThrow('"q" (likely)');
  });

  it('counts the labels of rows that no one submitted', () => {
    const interpretation = createInterpretation();
    expect(
      read(['p.csv', `annotation_id,annotator,id,label,text\n,,1,${WITH},${text}\n`], { interpretation }),
    ).toEqual([]);
    expect(interpretation.warnings).toEqual([expect.stringMatching(/no tagger submitted.*: 1/)]);
  });

  it('asks about stars that are all that a file has', () => {
    expect(() => read(studio(annotation(2, [rating('q', 1)])))).toThrow('Which field holds');
  });
});

describe('Prodigy', () => {
  const options = [WITH, PEOPLE].map((form) => ({ id: form, text: form }));
  const chose = (label, more) => ({ text, options, accept: [label], answer: 'accept', ...more });
  const inSession = (_session_id) => chose(WITH, { _session_id });

  it.each([
    lines({ text, field_id: 'vocalized', vocalized: WITH, answer: 'accept' }),
    lines({ text, reading: WITH, book: 'Kings', answer: 'accept' }),
    lines(chose(WITH, { _timestamp: '1770000900' }), chose(PEOPLE, { _timestamp: '1770000100' })),
    lines(inSession('2026-04-01T08:00:00'), inSession('set-2026-04-02 08:00:00')),
  ])('gives the one answer of %s %s', (...file) => {
    expect(read(file)).toEqual([`noa: ${WITH}`]);
  });

  it('takes no vote from the label of a span that a list of readings was shown with', () => {
    const spans = [{ ...locate(TEXT, 'עם'), label: PEOPLE }];
    expect(read(lines({ text: TEXT, spans, options, accept: [], answer: 'accept' }))).toEqual([]);
  });

  it('asks about a reading in a field that no interface accounts for, and about no other field', () => {
    expect(() => read(lines({ text, guess: WITH, answer: 'accept' }))).toThrow('holds answers (likely)');
    expect(read(lines({ text, book: 'Kings', answer: 'accept' }))).toEqual([]);
  });

  it.each([
    ['2026-04-01_08-00-00', 'noa'],
    ['set', 'set'],
  ])('asks whose the session %s is, beside one with a name', (session, name) => {
    const file = lines(inSession('set-tal'), inSession(session));
    const answer = (tagger) => read(file, { overrides: { taggers: [{ name, tagger }] } });
    expect(() => read(file)).toThrow(`--tagger "${name}=set-tal"`);
    expect(answer('set-tal')).toEqual([`set-tal: ${WITH}`]);
    expect(answer(name)).toEqual([`set-tal: ${WITH}`, `${name}: ${WITH}`]);
  });
});
