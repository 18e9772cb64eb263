// Random work in two copies, each with a clone of one gold folder. MAGIAH_MODEL_RUNS asks for more sequences.
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { nameAnswer } from '../../src-main/concepts/index.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  EXPERT,
  line,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
} from '../support/workspace.ts';
import { Reference } from './reference.ts';
import {
  COLLEAGUE,
  loadContents,
  copyWorkspace,
  latestImport,
  mergeInto,
  listProblems,
  votesOn,
  withdraw,
} from './support.ts';

const RUNS = Number(process.env.MAGIAH_MODEL_RUNS ?? 12);
const FILES = { [ALLOWED]: ALLOWED_FILE, [POSSIBLE]: POSSIBLE_FILE };
const ORIGINAL = { g1: ALLOWED, g2: POSSIBLE };
const TAGS = ['g1', 'g2', 't1', 't2'];
const TAGGERS = ['A', 'B'];

const tag = fc.constantFrom(...TAGS);
const answer = fc.constantFrom(ALLOWED, POSSIBLE);
const sheet = fc.uniqueArray(fc.tuple(tag, fc.constantFrom(...TAGGERS), answer), {
  selector: ([name, tagger]) => name + tagger,
  minLength: 1,
  maxLength: 4,
});
const act = (name, ...args) => fc.tuple(fc.constantFrom(0, 1), fc.constant(name), ...args);
const step = fc.oneof(
  { weight: 2, arbitrary: act('decide', tag, fc.oneof(answer, answer, fc.constant('excluded'))) },
  { weight: 2, arbitrary: act('import', sheet) },
  { weight: 2, arbitrary: act('sync') },
  act('undo'),
  act('withdraw', fc.nat(3)),
  act('edit', fc.constantFrom('g1', 'g2'), fc.option(answer, { freq: 3 })),
  act('pull'),
  act('merge'),
);

/** One expert's corpus and folder, beside what they should hold. */
class Expert {
  /** When each line last moved in this clone's history. */
  movedAt = {};

  constructor(workspace, author, shared) {
    Object.assign(this, { workspace, author, shared, reference: new Reference(shared.clock) });
  }

  placeOf(name) {
    const tree = readTree(this.workspace.folder);
    return (
      Object.keys(FILES)
        .filter((pointed) => tree[FILES[pointed]].includes(` ${name} `))
        .join() || null
    );
  }

  move(name, place, time) {
    const tree = readTree(this.workspace.folder);
    const textOf = (pointed, file) =>
      tree[file].replace(lines(name), '') + (pointed === place ? lines(name) : '');
    writeTree(
      Object.fromEntries(Object.entries(FILES).map(([pointed, file]) => [file, textOf(pointed, file)])),
      this.workspace.folder,
    );
    this.movedAt[name] = time;
  }

  decide(name, outcome) {
    const view = this.workspace.view(name);
    if (!view) return;
    const decision =
      outcome === 'excluded'
        ? { kind: 'exclude', reason: 'typo' }
        : { kind: 'choose', reading: outcome === ALLOWED ? 1 : 2 };
    decide(this.workspace.corpus, this.author, [view.id], decision);
    this.reference.decide(this.author.who, name, outcome);
  }

  undo() {
    this.workspace.undo(this.author);
    this.reference.undo(this.author.who);
  }

  async import(rows) {
    await this.workspace.importVotes(rows);
    this.reference.import(rows).id = latestImport(this.workspace);
  }

  withdraw(index) {
    const chosen = this.reference.imports().at(-1 - index);
    if (!chosen) return;
    withdraw(this.workspace, chosen.id, this.reference.isWithdrawn(chosen));
    this.reference.toggle(chosen);
  }

  edit(name, place) {
    if (this.placeOf(name) === place) return;
    this.move(name, place, this.shared.clock());
    this.shared.saidByPeople[name].push(place ?? undefined);
  }

  pull(other) {
    for (const name of TAGS)
      if (other.movedAt[name] > (this.movedAt[name] ?? 0))
        this.move(name, other.placeOf(name), other.movedAt[name]);
  }

  merge(other) {
    mergeInto(this.workspace, other.workspace);
    this.reference.merge(other.reference);
  }

  sync() {
    const before = TAGS.map((name) => this.placeOf(name));
    this.workspace.sync();
    TAGS.forEach((name, index) => {
      const [place, view] = [this.placeOf(name), this.workspace.view(name)];
      if (place !== before[index]) this.movedAt[name] = this.shared.clock();
      if (view?.conflicts.length > 0) return;
      const label = view?.label
        ? nameAnswer(view.label, this.workspace.overview().homographs[0].analyses)
        : null;
      // A sentence may wait outside gold, but a line never stands in the wrong file.
      expect([label, null], line(name)).toContain(place);
      if (votesOn(this.workspace, name)?.gold) expect(place, line(name)).toBe(label);
    });
    expect(this.workspace.preview().counts).toMatchObject({
      moved: 0,
      added: 0,
      removed: 0,
      outsideEdits: 0,
    });
  }

  expectAsReference() {
    const { workspace, reference } = this;
    for (const name of TAGS) {
      const [view, { gold, ...votes } = {}] = [workspace.view(name), votesOn(workspace, name)];
      const expected = TAGGERS.flatMap((tagger) => {
        const said = reference.voteOf(name, tagger);
        return said ? [[tagger, said]] : [];
      });
      expect(votes, line(name)).toEqual(Object.fromEntries(expected));
      if (expected.length > 0 || reference.wasDecided(name) || name in ORIGINAL) expect(view).toBeDefined();
      else if (!this.shared.hasPulled) expect(view).toBeUndefined();

      const outcomeOf = ({ reading }) => (reading ? [ALLOWED, POSSIBLE][reading - 1] : 'excluded');
      const standing = reference.standing(name);
      expect(view?.decisions.map(({ who, decision }) => who + outcomeOf(decision)).sort() ?? []).toEqual(
        standing.map(({ who, outcome }) => who + outcome).sort(),
      );
      const [outcome, rival] = new Set(standing.map((decision) => decision.outcome));
      if (rival) expect(view).toMatchObject({ label: null, conflicts: ['decisions'] });
      else if (outcome ?? gold) expect(outcomeOf({ reading: view.label })).toBe(outcome ?? gold);
    }
  }
}

async function twoExperts() {
  const gold = { [ALLOWED_FILE]: lines('g1'), [POSSIBLE_FILE]: lines('g2') };
  const homes = [0, 1].map(() => writeTree(gold, join(scratchFolder(), 'gold')));
  const first = new Workspace(join(homes[0], '../c.magiah'));
  await first.import(homes[0]);
  const workspaces = [first, copyWorkspace(first, join(homes[1], '../c.magiah'))];
  workspaces[1].sync(homes[1]);
  const shared = {
    clock: () => (vi.setSystemTime(Date.now() + 1000), Date.now()),
    saidByPeople: { g1: [ALLOWED], g2: [POSSIBLE], t1: [undefined], t2: [undefined] },
  };
  return workspaces.map(
    (workspace, n) =>
      new Expert(Object.assign(workspace, { folder: homes[n] }), [EXPERT, COLLEAGUE][n], shared),
  );
}

it(
  'two copies follow the reference through any sequence, and converge',
  { timeout: RUNS * 10_000 },
  async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 16, size: 'max' }), async (steps) => {
        const experts = await twoExperts();
        const [ours, theirs] = experts;
        for (const [who, name, ...args] of steps) {
          ours.shared.clock();
          ours.shared.hasPulled ||= name === 'pull';
          await experts[who][name](...args, experts[1 - who]);
          experts[who].expectAsReference();
        }

        for (const expert of experts) expert.sync();
        ours.merge(theirs);
        theirs.merge(ours);
        for (const expert of experts) expert.expectAsReference();
        expect(loadContents(theirs.workspace)).toEqual(loadContents(ours.workspace));
        for (const expert of experts) {
          expect(listProblems(expert.workspace.corpus.path)).toEqual([]);
          expert.sync();
        }
        for (const name of Object.keys(ORIGINAL))
          if (ours.workspace.view(name).conflicts.length === 0)
            expect(theirs.placeOf(name)).toBe(ours.placeOf(name));
        if (!ours.shared.hasPulled)
          for (const name of TAGS)
            expect(ours.shared.saidByPeople[name]).toContain(votesOn(ours.workspace, name)?.gold);
        for (const { workspace } of experts) workspace.corpus.close();
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
  },
);
