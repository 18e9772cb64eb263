// Explains a classifier's vote by occlusion: each word is blanked in turn, to see how much of the margin it gives.
import { CLASSIFIER } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Context } from '../hebrew/sentence.ts';
import { BARE_WORD } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { findKeys } from '../review/queue.ts';
import { loadOccurrencesWithState } from '../state/occurrence-state.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { VoteReasons } from './reports.ts';
import { withModels } from './run.ts';
import { findClassifierModel, toExample, findPaperModel } from './voters.ts';

/** Stands in for a word, so that its neighbours keep their places. */
const BLANK = '·';
/** Words further from the target than this many pieces are not tried. */
const REACH = 60;

/** Splits into words and the text between them. */
const splitPieces = (text: string): string[] => text.split(new RegExp(`(${BARE_WORD})`, 'u')).filter(Boolean);

export function explainVote(corpus: Corpus, id: string, report: ReportProgress): Promise<VoteReasons> {
  if (corpus.documents.findFormat()) {
    throw new UserError(
      say`In pointed text and treebanks one classifier serves all the words, and it cannot show what drove a single vote.`,
    );
  }
  const [occurrence] = loadOccurrencesWithState(corpus, { keys: findKeys(corpus, [id]) });
  const vote = occurrence?.votes.find(({ source }) => source.name === CLASSIFIER.name);
  const [answer, rival] = Object.entries(vote?.probabilities ?? {})
    .sort((a, b) => b[1] - a[1])
    .map(([digit]) => Number(digit));
  const model = occurrence && findClassifierModel(corpus, occurrence.homograph);
  if (!occurrence || !model || answer === undefined || rival === undefined)
    throw new UserError(say`The classifier has not voted on this sentence.`);
  const paperModel = findPaperModel(corpus, occurrence.homograph);
  if (paperModel) {
    throw new UserError(
      say`This vote came from ${paperModel}, which would have to be trained again to explain it. Classify this word with the default model to see which words drive its votes.`,
    );
  }

  const { context } = toExample(occurrence);
  const before = splitPieces(context.before);
  const pieces = [...before, context.target, ...splitPieces(context.after)];
  const words = [...pieces.keys()].filter(
    (at) =>
      at !== before.length && Math.abs(at - before.length) <= REACH && /[\p{L}\p{N}]/u.test(pieces[at]!),
  );
  const blankOut = (at: number): Context => {
    const blanked = pieces.with(at, BLANK);
    return {
      before: blanked.slice(0, before.length).join(''),
      target: context.target,
      after: blanked.slice(before.length + 1).join(''),
    };
  };
  const known = loadOccurrencesWithState(corpus, { homograph: occurrence.homograph }).map(toExample);
  const probes = [context, ...words.map(blankOut)].map((probe) => ({ context: probe, label: null }));
  const examples = [...known, ...probes];
  const contexts = examples.map((example) => example.context);

  return withModels(
    (done) => report('classifying', done, 1),
    async (run) => {
      const vectors = await run.loadVectors(model, contexts);
      const task = { examples, vectors, first: known.length, answer, rival };
      const attributions = await run.compute('attributeToWords', task);
      return {
        model,
        answer,
        pieces: pieces.map((text, at) => ({
          text,
          isTarget: at === before.length,
          pull: attributions[words.indexOf(at)] ?? 0,
        })),
      };
    },
  );
}
