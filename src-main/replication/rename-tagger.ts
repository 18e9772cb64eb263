// Renaming a tagger alters no vote. Votes are read through the new name, so a rename can be undone.
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import { stripInvisibles } from '../hebrew/points.ts';
import { say } from '../i18n/say.ts';
import { runExclusive } from '../review/reassess.ts';
import { computeRenames, computeTaggerSuccessors, recordSourceActs } from '../state/source-acts.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { RenameReport, RenameView, Taggers } from './views.ts';
import { toShortId } from './withdraw-import.ts';

export function listTaggers(corpus: Corpus): Taggers {
  return corpus.read(() => {
    const successors = computeTaggerSuccessors(corpus.imports.listSourceActs());
    const renamed = [...successors].filter(([former, now]) => former !== now);
    const taggers = corpus.votes.listSources().filter(({ kind }) => kind === 'tagger');
    const counts = new Map(Object.entries(taggers.length > 0 ? corpus.votes.countBySource() : {}));
    return {
      taggers: taggers
        .filter(({ name }) => counts.has(name))
        .map(({ name }) => ({
          name,
          votes: counts.get(name) ?? 0,
          formerNames: renamed.filter(([, now]) => now === name).map(([former]) => former),
        }))
        .sort((a, b) => a.name.localeCompare(b.name)),
      renames: listRenames(corpus),
    };
  });
}

/** The renames in effect, oldest first. */
export function listRenames(corpus: Corpus): RenameView[] {
  return computeRenames(corpus.imports.listSourceActs()).map(({ stamp, subject, object, who, at }) => ({
    id: toShortId(stamp),
    from: subject,
    to: object,
    who,
    at,
  }));
}

const normalizeName = (name: string): string => stripInvisibles(name).trim().normalize();

/** Where the new name is another tagger's, the two become one. */
export function renameTagger(
  corpus: Corpus,
  author: Author,
  names: { from: string; to: string },
  report: ReportProgress,
): RenameReport {
  return runExclusive(corpus, report, (reassess) => {
    const kinds = new Map(corpus.votes.listSources().map(({ name, kind }) => [name, kind]));
    const resolveName = (name: string): string => (kinds.has(name) ? name : normalizeName(name));
    const [from, requested] = [resolveName(names.from), resolveName(names.to)];
    const holder = computeTaggerSuccessors(corpus.imports.listSourceActs()).get(requested) ?? requested;
    const to = holder === from ? requested : holder;
    if (kinds.get(from) !== 'tagger') throw new UserError(say`The corpus has no tagger "${from}".`);
    if (to === '' || to === from) throw new UserError(say`Give the tagger a new name.`);
    if (corpus.votes.names.isTaken({ name: to, kind: 'tagger' }))
      throw new UserError(say`The name "${to}" belongs to a source that is not a tagger.`);

    report('assessing', 0, 1);
    const before = new Map(Object.entries(corpus.votes.countBySource()));
    recordSourceActs(corpus, author, [{ act: 'rename', subject: from, object: to }]);
    reassess();
    const after = new Map(Object.entries(corpus.votes.countBySource()));
    const overlap = (before.get(from) ?? 0) + (before.get(to) ?? 0) - (after.get(to) ?? 0);
    return { from, to, isMerge: before.has(to), overlap };
  });
}

/** Each vote counts under the name that it came with again. */
export function undoTaggerRename(corpus: Corpus, author: Author, id: string, report: ReportProgress): void {
  runExclusive(corpus, report, () => {
    const renames = computeRenames(corpus.imports.listSourceActs());
    const rename = renames.find(({ stamp }) => toShortId(stamp) === id);
    if (!rename) throw new UserError(say`No rename ${id} is in effect.`);
    report('assessing', 0, 1);
    recordSourceActs(corpus, author, [{ act: 'part', subject: rename.stamp, object: null }]);
  });
}
