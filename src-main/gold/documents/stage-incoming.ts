// Stores the documents' side of a three-way merge in the corpus. Sync and import both use it.
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { StoredPassage } from '../../corpus/stores/documents.ts';
import { listHomographs } from '../../review/queue.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { saveLineStates, stageFolder } from '../merge/register.ts';
import type { DocumentMerge } from './merge.ts';
import { findWordNeighbours, stageNewWords } from './new-words.ts';
import type { ScannedDocument, ScannedPassage } from './scan.ts';

/** A passage with its row's id and place. `stored` is set only where the row is there already. */
type PlacedPassage = ScannedPassage & Pick<StoredPassage, 'id' | 'documentId' | 'position'>;

const toRow = ({ read, id, documentId, position, keys }: PlacedPassage): StoredPassage => ({
  ...read,
  ...{ id, documentId, position, keys },
});

/** The files' new words and outside edits become the gold's votes. */
export function stageIncomingChanges(
  corpus: Corpus,
  changeset: Changeset,
  merge: DocumentMerge,
  report: ReportProgress,
): void {
  const { located, scan, lineStates } = merge;
  const { folder, format } = located;
  const { documents } = corpus;
  const voter = { name: folder.source, kind: 'gold' } as const;
  stageFolder(corpus, changeset, folder);

  // Published documents change only when the changeset is published. Until then their new passages have no position.
  const [added, edited]: [PlacedPassage[], PlacedPassage[]] = [[], []];
  const editedDocuments = new Map<number, ScannedDocument>();
  let nextId = documents.findNextPassageId();
  changeset.stage(scan.documents, (scanned) => {
    const known = located.original === undefined ? scanned.document : undefined;
    const documentId =
      known?.id ?? documents.add(changeset.id, format.name, { ...scanned, source: folder.source });
    if (known) editedDocuments.set(documentId, scanned);
    for (const [position, passage] of scanned.current.entries()) {
      if (located.original !== undefined) passage.stored = undefined;
      const placed = Object.assign(passage, { id: passage.stored?.id ?? nextId++, documentId, position });
      if (!placed.stored) added.push(placed);
      const movesWords = located.original === undefined && placed.keys.some(Boolean);
      if (placed.stored ? hasChanged(placed, placed.stored) : known || movesWords) edited.push(placed);
    }
  });

  stageVotes(changeset, merge, report);
  stageNewWords(changeset, voter, added, report);
  changeset.stage(added, (passage) => {
    const position = editedDocuments.has(passage.documentId) ? null : passage.position;
    documents.addPassage(changeset.id, { ...toRow(passage), position });
  });
  if (changeset.indexesTexts)
    changeset.stage(added, ({ id, read }) => documents.indexPassage({ id, text: read.text }));

  changeset.onPublish(() => {
    for (const [id, scanned] of editedDocuments) {
      documents.update({ ...scanned, id });
      for (const passage of scanned.stored) if (!scan.kept.has(passage)) documents.detachPassage(passage.id);
    }
    // A missing file's name follows its gold into a wider folder. If the file returns it must be read, changed or not,
    // since other files may have taken its sentences.
    for (const { document } of scan.missing) documents.update({ ...document, fingerprint: '' });
    for (const passage of edited) updatePassage(corpus, passage);
    for (const key of merge.expectedKeys) corpus.expectedWrites.clearOn(folder.source, key);
    saveLineStates(corpus, folder.source, lineStates, listHomographs(corpus, [...lineStates.keys()]));
  });
}

function hasChanged({ read, documentId, position }: PlacedPassage, stored: StoredPassage): boolean {
  const isInPlace =
    stored.documentId === documentId && stored.position === position && stored.line === read.line;
  return !isInPlace || stored.text !== read.text || stored.annotation !== read.annotation;
}

function updatePassage({ documents }: Corpus, passage: PlacedPassage): void {
  const { id, read, keys, stored } = passage;
  documents.updatePassage(toRow(passage));
  if (stored?.text === read.text) return;
  if (stored) documents.indexPassage({ id, text: read.text });
  keys.forEach((key, index) => documents.moveWord(key, id, index, findWordNeighbours(read, index)));
}

function stageVotes(
  changeset: Changeset,
  { votes, located, scan }: DocumentMerge,
  report: ReportProgress,
): void {
  const voter = { name: located.folder.source, kind: 'gold' } as const;
  const { inventory } = changeset;
  changeset.stage(votes, ({ homograph, key, analysis: pointed }) =>
    changeset.addVote(
      homograph,
      key,
      voter,
      pointed === null ? null : inventory.addAnalysis(homograph, { pointed }),
      null,
    ),
  );
  if (changeset.kind !== 'import') return;
  // An import repeats the unchanged votes, so that they stay if an earlier import is withdrawn.
  const known = new Set(
    scan.documents
      .values()
      .flatMap(({ current }) =>
        current.values().flatMap(({ read, keys }) => read.words.filter((_, index) => keys[index] !== 0)),
      ),
  );
  const byHomograph = Map.groupBy(known, ({ homograph }) => homograph);
  let done = 0;
  changeset.stage(byHomograph, ([homograph, words]) => {
    report('storing', done++, byHomograph.size);
    for (const { analysis } of words) inventory.addAnalysis(homograph, { pointed: analysis });
    changeset.repeatVotes(homograph, voter);
  });
}
