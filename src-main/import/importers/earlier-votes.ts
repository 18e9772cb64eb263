// Compares a file's votes with the corpus's, so that no one counts twice and no answer is replaced unasked.
import { resolve } from 'node:path';
import { nameAnswer, type Answer, type Vote } from '../../concepts/index.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { AnnotatedSentence, PortableVote } from '../../formats/annotations/annotated-sentence.ts';
import { offerTagger, stemOf } from '../../formats/annotations/file-names.ts';
import type { KeptAnswers } from '../../formats/annotations/interpretation.ts';
import { findKeptAnswers, offerKeeping } from '../../formats/annotations/kept-answers.ts';
import { areRelatedNames, foldName } from '../../formats/annotations/name-words.ts';
import { toSubjectKey } from '../../formats/annotations/questions.ts';
import { quoteCell, toExcerpt } from '../../formats/cells.ts';
import { formatMarked } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { computeTaggerSuccessors } from '../../state/source-acts.ts';
import { memoize } from '../../util/memoize.ts';
import type { ImportContext } from '../context.ts';
import { mayBeOnePerson } from './same-person.ts';

const EXAMPLES = 3;

/** A vote of the file, with the votes that its sentence had before. */
interface IncomingVote extends Pick<AnnotatedSentence, 'homograph' | 'sentence'> {
  key: OccurrenceKey;
  vote: PortableVote;
  answer: Answer;
  earlier: readonly Vote[];
}

/** How one of the file's taggers' answers compare with an earlier tagger's. */
interface Overlap {
  vote: PortableVote;
  other: string;
  shared: number;
  different: number;
  /** Those on which the two differ come first. */
  examples: string[][];
}

const isByPerson = ({ source }: Vote): boolean => source.kind === 'tagger' || source.kind === 'gold';

export class EarlierVotes {
  readonly #context: ImportContext;
  readonly #path: string;
  readonly #kept: KeptAnswers | undefined;
  readonly #successors: Map<string, string>;
  /** The imports that have read this file before. */
  readonly #ownStamps: Set<string>;
  readonly #loadMerges = memoize((homograph) => {
    const records = this.#context.corpus.inventory.listRecords(homograph);
    return new Map<Answer, Answer>(records.map(({ digit, standsFor }) => [digit, standsFor]));
  }, 1);
  readonly #loadSignatures = memoize(
    (homograph) => this.#context.corpus.votes.loadSignatures({ homograph }),
    1,
  );
  readonly #loadFlags = memoize(
    (homograph) => this.#context.corpus.assessments.loadQueueFlags({ homograph }),
    1,
  );
  /** Whether another file had later answers of the tagger than any of this one's. */
  readonly #isOlder = new Map<string, boolean>();
  readonly #findRelated = memoize((name) => memoize((other) => areRelatedNames(name, other)));
  /** The file's votes so far on the sentence that is being staged. */
  #sentence: { key: OccurrenceKey | null; votes: Vote[] } = { key: null, votes: [] };
  readonly #replacements = new Map<string, Overlap>();
  readonly #overlaps = new Map<string, Map<string, Overlap>>();
  readonly #leftOut = { exported: 0, changedExported: 0, kept: 0 };

  constructor(context: ImportContext, path: string) {
    const { corpus, questions } = context;
    this.#context = context;
    this.#path = path;
    this.#kept = findKeptAnswers(context.request, path);
    this.#successors = computeTaggerSuccessors(corpus.imports.listSourceActs());
    const subject = ['file read', resolve(path)];
    this.#ownStamps = new Set(corpus.importAnswers.listStamps(toSubjectKey(subject)));
    questions.remember(subject, '');
  }

  /** Whether the vote comes in. Call it before the vote is staged. */
  admit(incoming: IncomingVote): boolean {
    const { vote, earlier } = incoming;
    const { source, attribution } = vote;
    if (
      attribution?.basis === 'exported label' &&
      source.kind !== 'classifier' &&
      this.#isExportedLabel(incoming)
    )
      return false;
    if (source.kind !== 'tagger') return true;
    const tagger = this.#successors.get(source.name) ?? source.name;
    if (attribution?.latestTime && !this.#isOlder.has(tagger)) this.#noteTime(tagger, attribution.latestTime);
    const own = earlier.find(({ source }) => source.name === tagger);
    this.#compareWithOthers(tagger, incoming);
    if (!own || this.#isSame(incoming, own.answer) || attribution?.basis === 'exported label') return true;

    // An export is older than whatever the corpus has.
    if (this.#kept === 'old' || attribution?.basis === 'exported vote') {
      this.#leftOut.kept++;
      return false;
    }
    const signature = this.#loadSignatures(incoming.homograph)
      .get(incoming.key)
      ?.find((one) => one.source === tagger);
    if (
      attribution?.basis === 'memory' ||
      this.#isOlder.get(tagger) ||
      !this.#ownStamps.has(signature?.stamp ?? '')
    )
      this.#tally(this.#replacements, incoming, own);
    return true;
  }

  /** Asks and warns of what was found. */
  finish(): void {
    const { warnings } = this.#context;
    for (const overlaps of this.#overlaps.values()) this.#askIfSamePerson([...overlaps.values()]);
    if (this.#kept === undefined) this.#askIfReplacing([...this.#replacements.values()]);
    const { exported, changedExported, kept } = this.#leftOut;
    if (exported > 0)
      warnings.push(
        say`Labels in ${this.#path} that Magiah itself exported, which are no votes: ${exported}.`,
      );
    if (changedExported > 0)
      warnings.push(
        say`Labels in the export ${this.#path} that differ from the corpus's, and were left out: ${changedExported}. If a tagger changed them, import it under that tagger's name.`,
      );
    if (kept > 0)
      warnings.push(
        say`Answers in ${this.#path} that were left out, since the tagger's answer in the corpus stays: ${kept}.`,
      );
  }

  /** An exported label only repeats what people have said, so it counts only where the corpus has none of that. */
  #isExportedLabel(incoming: IncomingVote): boolean {
    const { homograph, key, vote, earlier } = incoming;
    const flags = this.#loadFlags(homograph).get(key);
    const people = earlier.filter((one) => isByPerson(one) && one.source.name !== vote.source.name);
    if (people.length === 0 && !flags?.decidedBy) return false;
    const labels = flags?.label ? [flags.label] : people.map(({ answer }) => answer);
    const isUnchanged = labels.some((label) => this.#isSame(incoming, label));
    if (!isUnchanged && this.#context.request.source !== undefined) return false;
    this.#leftOut[isUnchanged ? 'exported' : 'changedExported']++;
    return true;
  }

  /** Compares a new tagger with those of earlier files, and with those of this file whose names are like theirs. */
  #compareWithOthers(tagger: string, incoming: IncomingVote): void {
    const { key, vote, answer, earlier } = incoming;
    if (this.#sentence.key !== key) this.#sentence = { key, votes: [] };
    const { votes } = this.#sentence;
    if (vote.attribution?.basis === 'file' && !this.#context.taggers.wasKnown(tagger)) {
      const isRelated = this.#findRelated(tagger);
      for (const other of earlier)
        if (other.source.kind === 'tagger' && other.source.name !== tagger)
          this.#tally(this.#getOverlaps(tagger), incoming, other);
      for (const other of votes)
        if (isRelated(other.source.name)) this.#tally(this.#getOverlaps(tagger), incoming, other);
    }
    votes.push({ source: vote.source, answer, probabilities: null });
  }

  #noteTime(tagger: string, time: number): void {
    const { questions } = this.#context;
    const subject = ['latest answer', foldName(tagger)];
    const before = Number(questions.findAnswer(subject) ?? 0);
    this.#isOlder.set(tagger, time < before);
    questions.remember(subject, String(Math.max(time, before)));
  }

  #isSame({ homograph, answer }: IncomingVote, other: Answer): boolean {
    if (answer === other) return true;
    const merges = this.#loadMerges(homograph);
    return (merges.get(answer) ?? answer) === (merges.get(other) ?? other);
  }

  #getOverlaps(tagger: string): Map<string, Overlap> {
    let overlaps = this.#overlaps.get(tagger);
    if (!overlaps) this.#overlaps.set(tagger, (overlaps = new Map<string, Overlap>()));
    return overlaps;
  }

  #tally(overlaps: Map<string, Overlap>, incoming: IncomingVote, { source, answer }: Vote): void {
    let overlap = overlaps.get(source.name);
    if (!overlap)
      overlaps.set(
        source.name,
        (overlap = { vote: incoming.vote, other: source.name, shared: 0, different: 0, examples: [] }),
      );
    overlap.shared++;
    const isSame = this.#isSame(incoming, answer);
    if ((isSame ? overlap.shared : ++overlap.different) > EXAMPLES) return;
    const analyses = this.#context.corpus.inventory.listRecords(incoming.homograph);
    const [before, now] = [nameAnswer(answer, analyses), nameAnswer(incoming.answer, analyses)];
    const cells = [toExcerpt(formatMarked(incoming.sentence)), say`before: ${before}`, say`now: ${now}`];
    overlap.examples.splice(isSame ? Infinity : 0, 0, cells);
  }

  #askIfSamePerson(overlaps: readonly Overlap[]): void {
    const matches = overlaps
      .filter(({ vote, other, different }) =>
        mayBeOnePerson([vote.source.name, other], {
          areAnswersEqual: different === 0,
          isFileName: vote.attribution?.name === stemOf(this.#path),
        }),
      )
      .sort((a, b) => a.different - b.different || b.shared - a.shared);
    const [best] = matches;
    if (!best) return;
    const { source, attribution } = best.vote;
    const offer = (tagger: string) => offerTagger(this.#path, attribution?.name ?? source.name, tagger);
    this.#context.questions.ask({
      subject: ['same person', this.#path, source.name],
      file: this.#path,
      text: say`Is ${quoteCell(source.name)} the tagger ${quoteCell(best.other)} again?`,
      reason: say`Sentences that both answer: ${best.shared}. Of those, answered differently: ${best.different}.`,
      examples: best.examples,
      given: undefined,
      isOneOff: true,
      choices: [
        ...matches
          .slice(0, EXAMPLES)
          .map(({ other }) => ({ ...offer(other), text: say`The same person as ${quoteCell(other)}` })),
        { ...offer(source.name), text: say`Someone else` },
      ],
    });
  }

  #askIfReplacing(replacements: readonly Overlap[]): void {
    const [first, second] = replacements;
    if (!first) return;
    const { taggers, questions } = this.#context;
    const { attribution } = first.vote;
    const counts = replacements.map(({ other, different }) => say`${other} (${different})`).join(', ');
    const other = taggers.files.suggestOtherName(this.#path, first.other);
    const someoneElse = second || !attribution ? [] : [offerTagger(this.#path, attribution.name, other)];
    // Two projects may each have an "annotator 1", so even their times leave a doubt.
    const keeping = this.#isOlder.get(first.other)
      ? offerKeeping(this.#path, [
          say`This file's, though it is the older`,
          say`Those from the other file, which were given later`,
        ]).reverse()
      : offerKeeping(this.#path, [say`This file's`, say`Those from the other file`]);
    questions.ask({
      subject: ['replace', this.#path],
      file: this.#path,
      text: say`This file changes answers that came from another file. Which should count?`,
      reason: say`Changed answers, by tagger: ${counts}.`,
      examples: replacements.flatMap(({ examples }) => examples),
      given: undefined,
      isOneOff: true,
      choices: [
        ...keeping,
        ...someoneElse.map((choice) => ({
          ...choice,
          text: say`Both, since this file is by someone else, ${quoteCell(other)}`,
        })),
      ],
    });
  }
}
