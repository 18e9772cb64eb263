import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  annotation,
  choice,
  jsonl,
  LABEL_STUDIO,
  locate,
  span,
} from '../formats/annotation-tools/support.ts';
import { zipOf } from '../formats/support.ts';
import { latestImport, withdraw } from '../replication/support.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { ALLOWED, line, POSSIBLE, Workspace } from '../support/workspace.ts';

const BARE = line('x').replaceAll('‡', '');
const { start, end } = locate(BARE, 'אפשר');
const listVotes = (workspace, tag = 'x') => {
  const analyses = workspace.corpus.inventory.listAnalyses('אפשר');
  const name = (answer) => analyses.find(({ digit }) => digit === answer)?.pointed ?? answer;
  return Object.fromEntries(
    workspace.view(tag).votes.map(({ source, answer }) => [source.name ?? source, name(answer)]),
  );
};
const listGoldLines = async (workspace) => {
  const folder = join(scratchFolder(), 'gold');
  await workspace.sync(folder);
  return globSync('*/*.txt', { cwd: folder }).flatMap((name) =>
    readFileSync(join(folder, name), 'utf8').split('\n').filter(Boolean),
  );
};

describe('the exports of one Label Studio project', () => {
  it.each([
    [4, 'annotator 4'],
    [{ id: 4, email: 'tal@example.org' }, 'tal@example.org'],
  ])('have one tagger for the user %j, with the latest answer', async (user, name) => {
    const on = (day, label) =>
      annotation(user, [choice('q', label)], { updated_at: `2026-05-0${day}T10:00:00.5Z` });
    const tasks = [
      { data: { text: line('x') }, annotations: [on(2, ALLOWED), on(9, POSSIBLE), on(4, ALLOWED)] },
    ];
    const workspace = new Workspace();
    await workspace.import(Object.values(LABEL_STUDIO).map((write) => scratchFile(...write(tasks))));
    expect(listVotes(workspace)).toEqual({ [name]: POSSIBLE });
    expect(await listGoldLines(workspace)).toEqual([]);
  });
});

describe('two exports that differ in an answer', () => {
  const exportOn = (day, label) =>
    LABEL_STUDIO.JSON([
      {
        data: { text: line('x') },
        annotations: [annotation(1, [choice('q', label)], { updated_at: `2026-05-0${day}T10:00:00Z` })],
      },
    ])[1];
  const [older, newer] = [exportOn(1, ALLOWED), exportOn(8, POSSIBLE)];

  it.each([
    [older, newer, /This file's \(likely\): --keep \S*new/],
    [newer, older, /given later \(likely\): --keep \S*old/],
  ])('are asked about, with the later answer as the likely one: %#', async (first, second, likely) => {
    const paths = [scratchFile('a.json', first), scratchFile('b.json', second)];
    await expect(new Workspace().import(paths)).rejects.toThrow(likely);
    const workspace = new Workspace();
    await workspace.import(paths[0]);
    await expect(workspace.import(paths[1])).rejects.toThrow(likely);
  });

  it('are asked about if the older was saved over the newer', async () => {
    const workspace = new Workspace();
    const path = scratchFile('project.json', newer);
    await workspace.import(path);
    writeFileSync(path, older);
    await expect(workspace.import(path)).rejects.toThrow('though it is the older');
  });
});

describe.each(Object.entries(LABEL_STUDIO))(
  "Magiah's own tasks, back from Label Studio as %s",
  (format, write) => {
    async function sendThroughStudio(edit = () => undefined) {
      const workspace = new Workspace();
      await workspace.importVotes([
        ['x', 'Tal', POSSIBLE],
        ['y', 'Tal', ALLOWED],
        ['z', 'Tal', ''],
      ]);
      workspace.choose('y', 1);
      const tasks = JSON.parse(
        readFileSync(workspace.export(join(scratchFolder(), 'tasks.json')).path, 'utf8'),
      );
      // Label Studio credits what it imports to whoever imports it.
      for (const { annotations } of tasks) for (const one of annotations) one.completed_by = 1;
      edit(
        tasks.find(({ data }) => data.sentence === line('x')),
        tasks,
      );
      return { workspace, path: scratchFile(...write(tasks)) };
    }

    it('add no voice, and replace no newer vote', async () => {
      const { workspace, path } = await sendThroughStudio();
      await workspace.import(scratchFile('Tal.csv', `sentence,label\n${line('x')},${ALLOWED}\n`), {
        keep: [{ answers: 'new' }],
      });
      await workspace.import(path);
      expect(workspace.stats().votes).toEqual({ Tal: 2 });
      expect(listVotes(workspace)).toEqual({ Tal: ALLOWED });
    });

    it('add no voice where the names of the sources were lost', async () => {
      const { workspace, path } = await sendThroughStudio((_, tasks) => {
        for (const [result] of tasks.flatMap(({ annotations }) => annotations.map(({ result }) => result)))
          result.magiah = result.value.magiah = undefined;
      });
      expect((await workspace.import(path)).warnings).toEqual([expect.stringMatching(/no tagger submitted/)]);
      expect(workspace.stats().votes).toEqual({ Tal: 2 });
    });

    it("bring a new answer, and a changed one, as their users' votes", async () => {
      const { workspace, path } = await sendThroughStudio(({ annotations }) => {
        annotations[0].result[0].value.labels = [ALLOWED];
        annotations[0].lead_time = 3;
        annotations.push(annotation(2, [span('label', { start, end }, POSSIBLE)]));
      });
      await workspace.import(path);
      expect(listVotes(workspace)).toEqual({
        Tal: POSSIBLE,
        'annotator 1': ALLOWED,
        'annotator 2': POSSIBLE,
      });
    });

    it('bring their votes to another corpus', async () => {
      const copy = new Workspace();
      await copy.import((await sendThroughStudio()).path);
      expect(copy.stats()).toMatchObject({ votes: { Tal: 2 }, decisions: format === 'JSON' ? 1 : 0 });
    });
  },
);

it("asks nothing about Magiah's own tasks, though the corpus has a form that is nearly theirs", async () => {
  const theirs = await Workspace.withGold({ 'ספרה/סִפְּרָה.txt': 'היא ‡ספרה‡ בדיחה\n' });
  const ours = await Workspace.withGold({ 'ספרה/סִפְרָה.txt': 'כתבתי ‡ספרה‡ אחת\n' });
  await ours.import(theirs.export(join(scratchFolder(), 'tasks.json')).path);
  expect(ours.stats()).toMatchObject({ analyses: 2, occurrences: 2 });
});

describe("Prodigy's sessions", () => {
  const answer = (session, label, _timestamp, tag = 'x') => ({
    text: line(tag),
    options: [{ id: label, text: label }],
    accept: [label],
    answer: 'accept',
    _view_id: 'choice',
    _timestamp,
    _annotator_id: session,
    _session_id: session,
  });
  const dataset = (...answers) => scratchFile('tal.jsonl', jsonl(...answers));

  it.each([
    [{}, 'tal'],
    [{ source: 'Tal Levi' }, 'Tal Levi'],
  ])('name nobody if they were opened with no name: %j', async (options, name) => {
    const workspace = new Workspace();
    const path = dataset(
      answer('my-set-2026-06-03_08-00-41', POSSIBLE, 1_780_000_300),
      answer('2026-06-01_17-30-02', ALLOWED, 1_780_000_100),
      answer('my-set-default', POSSIBLE, 1_780_000_200),
    );
    await workspace.import(path, options);
    expect(listVotes(workspace)).toEqual({ [name]: POSSIBLE });
  });

  it('of one name in two datasets are one tagger', async () => {
    const workspace = new Workspace();
    await workspace.import(
      dataset(
        answer('verbs-tal', POSSIBLE, 9),
        answer('pilot-tal', ALLOWED, 5),
        answer('pilot-gil', ALLOWED, 5),
      ),
    );
    expect(listVotes(workspace)).toEqual({ 'pilot-tal': POSSIBLE, 'pilot-gil': ALLOWED });
  });

  it('are asked about where a hyphen may be part of a name', async () => {
    const path = dataset(answer('set-bat-el', POSSIBLE), answer('set-avi-el', POSSIBLE));
    await expect(new Workspace().import(path)).rejects.toThrow(/--tagger "set-bat-el=set-avi-el"/);
    for (const [tagger, count] of [
      ['set-avi-el', 1],
      ['set-bat-el', 2],
    ]) {
      const workspace = new Workspace();
      await workspace.import(path, { taggers: [{ name: 'set-bat-el', tagger }] });
      await workspace.import(
        dataset(answer('set-bat-el', POSSIBLE, 1, 'y'), answer('set-avi-el', POSSIBLE, 1, 'y')),
      );
      expect(Object.values(workspace.stats().votes)).toEqual(Array(count).fill(2));
    }
  });

  it('of one name in two files are asked about', async () => {
    const workspace = new Workspace();
    await workspace.import(dataset(answer('pilot-tal', POSSIBLE)));
    await expect(workspace.import(dataset(answer('verbs-tal', POSSIBLE)))).rejects.toThrow(
      /verbs-tal=pilot-tal/,
    );
  });
});

describe('two labels on one word', () => {
  const spans = (...labels) =>
    scratchFile('all.jsonl', jsonl({ text: BARE, label: labels.map((label) => [start, end, label]) }));
  const studio = (format, text, ...results) =>
    LABEL_STUDIO[format]([{ data: { text }, annotations: [annotation(1, results)] }]);

  it.each([
    [
      "doccano's spans",
      'all.jsonl',
      jsonl({
        text: BARE,
        label: [
          [start, end, POSSIBLE],
          [start, end + 1, ALLOWED],
        ],
      }),
    ],
    ["doccano's categories", 'all.jsonl', jsonl({ text: line('x'), label: [ALLOWED, POSSIBLE, POSSIBLE] })],
    ["doccano's CSV", 'all.csv', `id,text,label,Comments\n1,${line('x')},${ALLOWED}#${POSSIBLE},\n`],
    [
      "Prodigy's choices",
      'a.jsonl',
      jsonl({ text: line('x'), accept: [ALLOWED, POSSIBLE], answer: 'accept' }),
    ],
    ["Label Studio's choices", ...studio('CSV', line('x'), choice('q', ALLOWED, POSSIBLE))],
    [
      "Label Studio's spans",
      ...studio('JSON', BARE, span('q', { start, end }, ALLOWED), span('q', { start, end }, POSSIBLE)),
    ],
  ])('are a dispute in %s', async (_, ...file) => {
    const workspace = new Workspace();
    await workspace.import(scratchFile(...file));
    expect(workspace.view('x').label).toBeNull();
    expect(Object.values(listVotes(workspace)).sort()).toEqual(['unsure', ALLOWED, POSSIBLE].sort());
  });

  it('keep out of gold a label that others agree on', async () => {
    const workspace = new Workspace();
    await workspace.importVotes([
      ['x', 'Tal', POSSIBLE],
      ['x', 'Gil', POSSIBLE],
    ]);
    await workspace.import(spans(POSSIBLE, ALLOWED));
    expect(await listGoldLines(workspace)).toEqual([]);
  });

  it('are no second voice for a later answer of the same file', async () => {
    const workspace = new Workspace();
    await workspace.import(spans(POSSIBLE, ALLOWED));
    await workspace.import(spans(ALLOWED), { keep: [{ answers: 'new' }], source: 'all' });
    expect(await listGoldLines(workspace)).toEqual([]);
  });

  it('go when the tagger answers anew, and come back if that import is withdrawn', async () => {
    const workspace = new Workspace();
    await workspace.import(spans(POSSIBLE, ALLOWED));
    const disputed = listVotes(workspace);
    await workspace.import(spans(ALLOWED), { keep: [{ answers: 'new' }], source: 'all' });
    expect(listVotes(workspace)).toEqual({ all: ALLOWED });
    withdraw(workspace, latestImport(workspace));
    expect(listVotes(workspace)).toEqual(disputed);
  });

  it("stay out where the tagger's earlier answer is kept", async () => {
    const workspace = new Workspace();
    await workspace.import(spans(ALLOWED));
    await workspace.import(spans(POSSIBLE, ALLOWED), { keep: [{ answers: 'old' }], source: 'all' });
    expect(listVotes(workspace)).toEqual({ all: ALLOWED });
  });

  it('are one voice, should the two come to mean the same', async () => {
    const workspace = new Workspace();
    await workspace.importVotes([
      ['x', 'Tal (label 1)', POSSIBLE],
      ['x', 'Tal (label 2)', POSSIBLE],
    ]);
    expect(await listGoldLines(workspace)).toEqual([]);
  });

  it('are one vote if they mean the same', async () => {
    const workspace = new Workspace();
    await workspace.import(spans(POSSIBLE, `${POSSIBLE} — possible`, 'hard'), {
      labels: [{ label: 'hard', meaning: 'ignore' }],
    });
    expect(listVotes(workspace)).toEqual({ all: POSSIBLE });
  });
});

it.each([
  ['jsonl', jsonl({ id: 1, text: line('x'), label: [POSSIBLE], Comments: [] }), '\n'],
  ['json', JSON.stringify([{ id: 1, text: line('x'), label: [POSSIBLE], Comments: [] }]), '[]'],
  ['csv', `id,text,label,Comments\n1,${line('x')},${POSSIBLE},\n`, '\n'],
])("passes over the empty file of a member in doccano's archive of %s", async (extension, full, empty) => {
  const zip = zipOf({ [`admin.${extension}`]: empty, [`tal.${extension}`]: full });
  const workspace = new Workspace();
  await workspace.import(scratchFile('export.zip', zip));
  expect(workspace.stats().votes).toEqual({ tal: 1 });
});
