// Writes exports as Label Studio, Prodigy and doccano do.
import Papa from 'papaparse';

export const jsonl = (...records) => records.map((record) => JSON.stringify(record) + '\n').join('');

export const choice = (from_name, ...choices) => ({ from_name, type: 'choices', value: { choices } });
export const typed = (from_name, ...text) => ({ from_name, type: 'textarea', value: { text } });
export const rating = (from_name, rating) => ({ from_name, type: 'rating', value: { rating } });

/** The offsets of a word's last instance, in code points. */
export function locate(text, word) {
  const start = [...text.slice(0, text.lastIndexOf(word))].length;
  return { start, end: start + [...word].length, text: word };
}
export const span = (from_name, place, ...labels) => ({
  from_name,
  type: 'labels',
  value: { ...place, labels },
});

export const annotation = (completed_by, result, more = {}) => ({
  completed_by,
  result,
  lead_time: 4.2,
  ...more,
});

/** A control's cell in JSON-MIN: one choice or one line of text is bare. */
function toCell(results) {
  const cells = results.map(({ type, value }) => {
    const texts = { choices: value.choices, textarea: value.text }[type];
    return texts?.length === 1 ? texts[0] : value;
  });
  return cells.length === 1 && ['choices', 'textarea'].includes(results[0].type) ? cells[0] : cells;
}

/** A record for each annotation, the newest first, and one for a task that has none. */
function flatten(tasks) {
  let count = 0;
  return tasks.flatMap(({ data, annotations = [] }, index) =>
    (annotations.length > 0 ? annotations.toReversed() : [null]).map((one) => {
      const controls = Map.groupBy(one?.result ?? [], ({ from_name }) => from_name);
      return {
        data: { ...data, id: index + 1 },
        cells: Object.fromEntries([...controls].map(([name, results]) => [name, toCell(results)])),
        added: {
          annotator: one?.completed_by?.email ?? one?.completed_by ?? null,
          annotation_id: one && ++count,
          created_at: one?.created_at ?? null,
          updated_at: one?.updated_at ?? null,
          lead_time: one?.lead_time ?? null,
        },
      };
    }),
  );
}

function toTable(tasks, delimiter) {
  const records = flatten(tasks);
  const controls = new Set(records.flatMap(({ cells }) => Object.keys(cells)));
  const rows = records.map(({ data, cells, added }) => {
    const renamed = Object.entries(data).map(([name, value]) => [
      controls.has(name) ? `_data_${name}` : name,
      value,
    ]);
    const entries = [...renamed, ...Object.entries({ ...cells, ...added })];
    return Object.fromEntries(
      entries.map(([name, value]) => [
        name,
        value && typeof value === 'object' ? JSON.stringify(value) : value,
      ]),
    );
  });
  const columns = [...new Set(rows.flatMap(Object.keys))].sort();
  return Papa.unparse(rows, { columns, delimiter, quotes: true });
}

/** Each of Label Studio's formats, from its tasks to a file's name and content. */
export const LABEL_STUDIO = {
  JSON: (tasks) => ['project.json', JSON.stringify(tasks)],
  'JSON-MIN': (tasks) => [
    'project-min.json',
    JSON.stringify(flatten(tasks).map(({ data, cells, added }) => ({ ...data, ...cells, ...added }))),
  ],
  CSV: (tasks) => ['project.csv', toTable(tasks, ',')],
  TSV: (tasks) => ['project.tsv', toTable(tasks, '\t')],
};

export const SHAPES = [...Object.keys(LABEL_STUDIO), 'Prodigy', 'doccano'];
export const DISTRACTIONS = [
  'confidence',
  'note',
  'second choice',
  'cue',
  'upload',
  'earlier answer',
  'blank start',
];

/**
 * Writes votes on the word עם, each `{ before, after, tagger, reading, rival }`, where `tagger` is a number and `rival`
 * is the reading that was not chosen. `input` is `choice`, `span` or `typed`. Returns the file's name and content, and
 * the function that gives a tagger's name in it. doccano's file is the first tagger's alone.
 */
export function writeVotes(votes, { shape, input, control, distractions }) {
  const has = (distraction) => distractions.includes(distraction);
  const items = votes.map((vote) => {
    const text = vote.before + (input === 'span' ? 'עם' : '‡עם‡') + vote.after;
    const start = [...vote.before].length;
    return { ...vote, text, place: { start, end: start + 2 } };
  });
  const blank = has('blank start') ? [{ text: 'משפט שאיש לא תייג' }] : [];
  if (shape === 'Prodigy') {
    const lines = items.flatMap((item) => toProdigyLines(item, input, has));
    return { file: ['db.jsonl', jsonl(...blank, ...lines)], name: (tagger) => `set-tagger${tagger}` };
  }
  if (shape === 'doccano') {
    const lines = items.map(({ text, place, reading, rival }, id) => ({
      id,
      text,
      ...(has('upload') && { labels: [rival], guess: rival }),
      label: [input === 'span' ? [place.start, place.end, reading] : reading],
      Comments: has('note') ? [rival] : [],
    }));
    const own = lines.filter((_, index) => items[index].tagger === votes[0].tagger);
    return {
      file: ['noa.jsonl', jsonl(...blank, ...own)],
      name: (tagger) => (tagger === votes[0].tagger ? 'noa' : null),
    };
  }
  const tasks = [...Map.groupBy(items, ({ text }) => text)].map(([text, same]) => ({
    data: { text, book: 'Kings', ...(has('upload') && { label: same[0].rival }) },
    annotations: same.flatMap((item) => toStudioAnnotations(item, input, control, has)),
  }));
  const file = LABEL_STUDIO[shape]([...blank.map((data) => ({ data })), ...tasks]);
  return { file, name: (tagger) => `annotator ${tagger}` };
}

function toStudioAnnotations({ place, tagger, reading, rival }, input, control, has) {
  const answer = (label) =>
    input === 'span' ? span(control, place, label) : { choice, typed }[input](control, label);
  const others = [
    has('confidence') && [choice('how_sure', String(1 + (tagger % 2))), rating('stars', 2)],
    has('note') && typed('why', 'כך נראה לי'),
    has('second choice') && choice('runner_up', rival),
    has('cue') && span('evidence', { start: 0, end: 1 }, 'cue'),
  ];
  const at = (day) => ({ created_at: '2026-02-01T08:00:00Z', updated_at: `2026-02-0${day}T08:00:00Z` });
  return [
    annotation(tagger, [...others.flat().filter(Boolean), answer(reading)], at(5)),
    ...(has('earlier answer') ? [annotation(tagger, [answer(rival)], at(2))] : []),
  ];
}

function toProdigyLines({ text, place, tagger, reading, rival }, input, has) {
  const options = [reading, rival].sort().map((form, index) => ({ id: 2 - index, html: `<b>${form}</b>` }));
  const toLine = (label, _timestamp) => ({
    text,
    _input_hash: 1,
    ...(has('upload') && { meta: { label: rival }, label: rival }),
    ...(has('note') && { user_input: 'כך נראה לי' }),
    ...(has('second choice') && { runner_up: rival }),
    ...{
      choice: { options, accept: options.filter(({ html }) => html.includes(label)).map(({ id }) => id) },
      span: { spans: [{ ...place, label }] },
      typed: { user_input: label },
    }[input],
    ...(has('confidence') && input !== 'choice' && { options: [{ id: 1, text: 'high' }], accept: [1] }),
    _view_id: ['note', 'confidence', 'second choice'].some(has)
      ? 'blocks'
      : { choice: 'choice', span: 'ner_manual', typed: 'text_input' }[input],
    answer: 'accept',
    _timestamp,
    _annotator_id: `set-tagger${tagger}`,
  });
  return [toLine(reading, 1_770_000_900), ...(has('earlier answer') ? [toLine(rival, 1_770_000_100)] : [])];
}
