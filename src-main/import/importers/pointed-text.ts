import type { ModelOutput, Reading } from '../../concepts/index.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { alignPointedTexts } from '../../formats/pointed-text/read.ts';
import { say } from '../../i18n/say.ts';
import { InputError, UserError } from '../../util/errors.ts';
import { mapGroups } from '../../util/spool.ts';
import type { ImportContext } from '../context.ts';
import { stageByHomograph } from './homograph-importer.ts';

/** A diacritizer's output adds votes to a corpus's homograph sentences, and no sentences. */
export function importPointedTexts(context: ImportContext, { source, files }: ModelOutput): void {
  const { corpus, report, warnings } = context;
  const keys = new Map(corpus.inventory.listForms().map((form) => [form, corpus.occurrences.listKeys(form)]));
  if (keys.values().every(({ length }) => length === 0)) {
    throw new UserError(
      say`A diacritizer votes on the corpus's sentences, and it has none yet. Import those first.`,
    );
  }
  const occurrences = keys.keys().flatMap((homograph, index) => {
    report('reading', index, keys.size);
    return corpus.occurrences.load({ homograph });
  });
  const { answers, bare, unaligned } = alignPointedTexts<OccurrenceKey>(
    files,
    occurrences,
    corpus.inventory.load(),
  );
  if (answers.size + bare === 0)
    throw new InputError(files[0]?.path ?? '', null, say`none of the corpus's sentences is in this text`);

  const answered = mapGroups(keys, (group) => group.filter((key) => answers.has(key)));
  stageByHomograph(context, answered, (importer, key) =>
    importer.addVote(key, source, answers.get(key) as Reading),
  );
  context.sources.add(source.name);
  if (bare > 0) warnings.push(say`Targets with too few points to tell, and so no vote: ${bare}.`);
  if (unaligned > 0)
    warnings.push(say`Sentences of the corpus that the text lacks, or points in two ways: ${unaligned}.`);
}
