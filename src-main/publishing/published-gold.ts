// A published gold folder is known to sync as an exported one, so that its lines never come back as votes.
import { basename, join } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { GoldFolder } from '../corpus/stores/gold-folders.ts';
import { EMPTY_LINE_STATE } from '../corpus/stores/gold-lines.ts';
import { stageFolder } from '../gold/merge/register.ts';
import { say } from '../i18n/say.ts';
import { isDecided } from '../state/occurrence-state.ts';
import { UserError } from '../util/errors.ts';
import { isWithin } from '../util/file-system.ts';
import { GOLD_FOLDER } from './dataset-files.ts';
import type { Example } from './release.ts';

export function resolveGoldFolder(corpus: Corpus, folder: string): GoldFolder {
  const path = join(folder, GOLD_FOLDER);
  const folders = corpus.goldFolders.list();
  const overlapping = folders.find((known) =>
    known.path === path
      ? known.role !== 'exported'
      : isWithin(path, known.path) || isWithin(known.path, path),
  );
  if (overlapping)
    throw new UserError(say`The corpus syncs with ${overlapping.path}. Publish in a place apart from it.`);

  // Once edits to the folder have been imported, its source name belongs to those votes, and a new one is needed.
  const known = folders.find((each) => each.path === path)?.source;
  const hasNoVotes = known !== undefined && !Object.hasOwn(corpus.votes.countBySource(), known);
  const source = hasNoVotes
    ? known
    : `${basename(folder)} (publication ${corpus.publications.list().length + 1})`;
  return { source, role: 'exported', path };
}

/** Records the examples as lines that Magiah added to the folder, which is the base of the next three-way merge. */
export function recordPublishedGold(corpus: Corpus, folder: GoldFolder, examples: readonly Example[]): void {
  const { source } = folder;
  corpus.stageAndPublish(`publish ${folder.path}`, (changeset) => stageFolder(corpus, changeset, folder));
  const earlier = new Set<OccurrenceKey>();
  for (const homograph of corpus.inventory.listForms())
    for (const [key, lineStates] of corpus.goldLines.loadStates({ homograph }))
      if (lineStates.has(source)) earlier.add(key);

  corpus.writeInChunks(examples, (example) => {
    const line = { digit: example.digit, byDecision: isDecided(example), claims: false, pending: false };
    corpus.goldLines.saveState(source, example.key, { ...EMPTY_LINE_STATE, added: [line] });
    earlier.delete(example.key);
  });
  corpus.writeInChunks(earlier, (key) => corpus.goldLines.saveState(source, key, EMPTY_LINE_STATE));
}
